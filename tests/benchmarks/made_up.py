"""Made-up files of any size, written once into the scratch folder."""

import numpy as np
import polars as pl

from tests.benchmarks.case import scratch_file
from tests.benchmarks.clusters import blobs


def customers(rows):
    """An id, four measurements, a region and a class."""
    points = pl.DataFrame(blobs(rows, 4, 5).round(4), ["age", "income", "visits", "spend"])
    return pl.DataFrame({"id": np.arange(rows) + 1}).with_columns(
        *points,
        region=pl.Series(["北区", "南区", "东区"]).gather(np.arange(rows) % 3),
        species=points["age"].qcut(4, labels=list("abcd")).cast(pl.String),
    )


def shop_log(rows):
    """Orders of about eight items, from themes that overlap."""
    rng = np.random.default_rng(rows)
    order = np.cumsum(rng.random(rows) < 0.12)
    theme = (400 * rng.random(rows) ** 2).astype(int)[order]
    anything = (4000 * rng.random(rows) ** 3).astype(int)
    item = np.where(rng.random(rows) < 0.7, 7 * theme + rng.integers(12, size=rows), anything)
    frame = pl.DataFrame({"order": order + 1000, "item": item, "qty": rng.integers(1, 9, rows)})
    return frame.with_columns(item=pl.format("product {}", "item"))


def basket_lists(rows):
    orders = shop_log(rows).group_by("order", maintain_order=True)
    return orders.agg(items=pl.col("item").str.join("、"))


def basket_rows(rows):
    return basket_lists(rows).select(pl.col("items").str.replace_all("、", ","))


def ticks(rows):
    """A 0/1 sheet with about as many ones as `rows`."""
    held = np.random.default_rng(rows).random((rows // 8, 40)) < np.linspace(0.02, 0.4, 40)
    return pl.DataFrame(held.astype(np.int8), [f"item {number}" for number in range(40)])


def file_of(make, rows, suffix=".csv"):
    path = scratch_file(f"{make.__name__} {rows}{suffix}")
    if not path.exists():
        frame = make(rows)
        if suffix == ".xlsx":
            frame.write_excel(path)
        elif suffix == ".parquet":
            frame.write_parquet(path)
        else:
            text = frame.write_csv(include_header=make is not basket_rows, quote_style="never")
            path.write_bytes(text.encode("gbk" if "gbk" in suffix else "utf-8"))
    return path
