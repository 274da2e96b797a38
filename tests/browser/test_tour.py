"""A tour on one phone. The cards are really drawn, so this holds for any deal."""

from tests.browser.sites import on_both_sites


@on_both_sites
def test_a_tour_keeps_its_place_through_a_reload_and_ends_on_the_podium(phone):
    phone.page.get_by_role("radio", name="2", exact=True).check()
    phone.move("Tour")
    phone.move("3 stops")
    phone.play_until("results")
    phone.move("Next stop")
    phone.reload()
    phone.sees("Next: Quick Pyramid")
    phone.move("More…")
    phone.move("Skip this stop")
    phone.sees("This is the last stop, and it pays double tickets.")
    phone.move("Ride on")
    phone.play_until("results")
    phone.move("To the podium")
    phone.sees("End of the line · 2 games")
