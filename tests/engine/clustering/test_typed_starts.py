import pytest

from engine.clustering.typed_starts import centres_in, centres_text


@pytest.mark.parametrize(
    "text",
    [
        "1.5, 2000",
        "1.5,2000",
        "1,5; 2000",
        "1,5 2000",
        "1,5, 2000",
        "1.5\t2,000",
        "１．５，２０００",
        "$1.50 2,000",
    ],
)
def test_numbers_are_read_as_people_type_them(table_of, text):
    assert centres_in(text, table_of(x=[0], y=[0]).columns, None) == ((1.5, 2000),)


def test_the_decimal_mark_of_the_file_settles_a_doubt(table_of):
    columns = table_of(x=[0]).columns
    assert centres_in("1,250", columns, ",") == ((1.25,),)
    assert centres_in("1,250", columns, None) == ((1250,),)


@pytest.mark.parametrize("mark", [None, ","])
def test_centres_survive_being_written_and_read(table_of, mark):
    centres = ((1.234, "New York; NY"), (-1e-9, "007"))
    assert centres_in(centres_text(centres), table_of(x=[0], town=["a"]).columns, mark) == centres
