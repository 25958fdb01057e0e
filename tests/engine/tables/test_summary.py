from engine.control import Control
from engine.tables.summary import summarise


def test_each_kind_of_column_is_summarised(read):
    table = read(
        "n,item,day,far,same,blank\n1,tea,2020-01-05,1e308,7,\n3,Jam,2020-01-01,-1e308,7,\n"
        "3,jam ,,0.5,7,\nNA,Jam,2020-01-02,0,7,\n"
    )
    number, item, day, far, same, blank = summarise(table, Control())
    assert (*number[:3], number.bars.tolist()) == (1, 2, ["1", "3"], [1, 0, 2])
    assert (*item[:3], item.bars.tolist(), item.merged) == (0, 2, ["Jam", "tea"], [3, 1], 1)
    assert (day.examples, day.bars.sum()) == (["2020-01-01", "2020-01-05"], 3)
    assert (far.bars[[0, 8, -1]].tolist(), same.bars.tolist()) == ([1, 2, 1], [4])
    assert blank[:3] == (4, 0, [])
