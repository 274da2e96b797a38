"""What each screen shows. The templates only lay out what these modules work out."""
