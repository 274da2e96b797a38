"""What each submitted form asks for. One that is refused raises, and changes nothing."""
