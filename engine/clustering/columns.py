"""Which columns of a table a clustering uses."""

from engine.clustering.axes import MAX_CATEGORIES
from engine.clustering.settings import NO_LABEL, FeatureSettings
from engine.messages import Offer, UserError, msg
from engine.tables.table import Column, Kind, Role, Table


def label_column(table: Table, settings: FeatureSettings) -> Column | None:
    if settings.label is None:
        return next(iter(table.with_role(Role.LABEL)), None)
    return None if settings.label == NO_LABEL else table.column(settings.label)


def feature_columns(table: Table, settings: FeatureSettings) -> tuple[Column, ...]:
    """The chosen columns, each once. The label is never among them unless it is asked for."""
    if settings.columns is not None:
        return tuple(dict.fromkeys(table.column(name) for name in settings.columns))
    label = label_column(table, settings)
    return tuple(
        column
        for column in table.with_role(Role.FEATURE)
        if column is not label and column.values.null_count() < table.row_count
    )


def checked_columns(table: Table, settings: FeatureSettings) -> tuple[Column, ...]:
    """`feature_columns`, or the reason why they cannot be clustered."""
    if not table.row_count:
        raise UserError(msg("There are no rows to cluster. Check the filters on the Data tab."))
    columns = feature_columns(table, settings)
    if not columns:
        problem = msg("No column is chosen to cluster on. Choose columns of numbers or categories.")
        if all(column.kind is not Kind.NUMBER for column in table.columns):
            problem = msg("No column holds numbers. Choose columns of categories to cluster on.")
        raise UserError(problem, *_category_offer(table, settings))
    if dates := [column.name for column in columns if column.kind is Kind.DATE]:
        others = tuple(column.name for column in columns if column.kind is not Kind.DATE)
        raise UserError(
            msg("Only numbers and categories can be clustered, not dates: {names}.", names=dates),
            Offer(msg("Leave the dates out"), {"features.columns": others}),
        )
    return columns


def _category_offer(table: Table, settings: FeatureSettings) -> list[Offer]:
    label = label_column(table, settings)
    names = tuple(
        column.name
        for column in table.with_role(Role.IGNORED)
        if column.kind is Kind.TEXT
        and column is not label
        and 1 < column.values.n_unique() <= MAX_CATEGORIES
    )
    return [Offer(msg("Use the category columns"), {"features.columns": names})] if names else []
