// Takes over if app.js has not started, because the browser is too old or its files did not arrive.
// The forms work by themselves; this keeps a room's page current. It must stay ES5.
addEventListener("load", function () {
  var BETWEEN_POLLS = 2000;
  var IDLE = 10000; // A field that merely has the focus must not hold the game up for ever.
  var usedAt = 0;
  var app = document.getElementById("app");
  var screen = document.getElementById("screen");
  if (!screen || document.documentElement.hasAttribute("data-scripted")) return;
  var address = location.href.split("#")[0];
  var revision = screen.getAttribute("data-revision");

  /** @param {string} selector @returns {HTMLInputElement[]} */
  function all(selector) {
    return Array.prototype.slice.call(document.querySelectorAll(selector));
  }

  function reload() {
    location.replace(address); // `location.reload` would send the last form again.
  }

  function noteUse() {
    usedAt = Date.now();
  }

  function isInUse() {
    return all("input, select, textarea").some(function (field) {
      var isEdited = field.type === "text" && field.value !== field.defaultValue;
      return isEdited || (field === document.activeElement && Date.now() < usedAt + IDLE);
    });
  }

  function poll() {
    var request = new XMLHttpRequest();
    request.open("GET", address);
    request.setRequestHeader("X-Screen", "1");
    request.timeout = 6000;
    request.onreadystatechange = function () {
      if (request.readyState !== 4) return;
      var isAnswered = request.status === 200 || request.status === 404;
      var isSame = request.responseText.indexOf('data-revision="' + revision + '"') >= 0;
      if (app) app.className = isAnswered ? "" : "cut-off";
      if (isAnswered && !isSame && !isInUse()) reload();
      else setTimeout(poll, BETWEEN_POLLS);
    };
    request.send();
  }

  all("#app noscript").forEach(function (offer) {
    offer.outerHTML = offer.textContent || "";
  });
  all("[data-timer]").forEach(function (button) {
    if (!document.querySelector(".behind"))
      setTimeout(button.click.bind(button), Number(button.getAttribute("data-timer")));
  });
  ["focus", "keydown"].forEach(function (type) {
    addEventListener(type, noteUse, true);
  });
  addEventListener("pageshow", function (event) {
    if (event.persisted) reload();
  });
  if (revision) setTimeout(poll, BETWEEN_POLLS);
});
