// The parts of the show that nothing calls. Each listens for "screenshown", which app.js sends
// after every change of the screen.
import "./boarding.js";
import "./finale.js";
import "./full-screen.js";
import "./hints.js";
import "./picture.js";
