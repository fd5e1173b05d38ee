"""What the database holds. This is a stored format: any change here needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Date,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

# A later migration can change a constraint only if it has the same name in every database.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

groups = Table(
    "groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("secret", Text, nullable=False, unique=True),
)

# Ids rise and are never used again. A group's founder is its member with the lowest.
members = Table(
    "members",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("group_id", Integer, ForeignKey("groups.id"), nullable=False, index=True),
    Column("token_hash", LargeBinary, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("joined", Date, nullable=False, index=True),
    sqlite_autoincrement=True,
)

results = Table(
    "results",
    metadata,
    Column("member_id", Integer, ForeignKey("members.id"), primary_key=True),
    Column("day", Date, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("tier", Integer, nullable=False),
    Column("score", BigInteger, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("figures", JSON, nullable=False),
    Column("aids", JSON, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("difficulty", Text),
    Column("terms", Text, nullable=False),
    Column("digest", LargeBinary, nullable=False),
    Column("code", Text),
)

# How many results have each score, so that a histogram need not count them.
tallies = Table(
    "tallies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("tier", Integer, primary_key=True),
    Column("score", BigInteger, primary_key=True),
    Column("players", Integer, nullable=False),
    sqlite_with_rowid=False,
)
