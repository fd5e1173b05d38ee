"""Groups, their members, their results, and the tallies of those."""

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Date,
    ForeignKeyConstraint,
    Integer,
    LargeBinary,
    PrimaryKeyConstraint,
    Text,
    UniqueConstraint,
)

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "groups",
        Column("id", Integer),
        Column("name", Text, nullable=False),
        Column("secret", Text, nullable=False),
        PrimaryKeyConstraint("id", name="pk_groups"),
        UniqueConstraint("secret", name="uq_groups_secret"),
    )
    op.create_table(
        "members",
        Column("id", Integer),
        Column("group_id", Integer, nullable=False),
        Column("token_hash", LargeBinary, nullable=False),
        Column("name", Text, nullable=False),
        Column("joined", Date, nullable=False),
        PrimaryKeyConstraint("id", name="pk_members"),
        ForeignKeyConstraint(["group_id"], ["groups.id"], name="fk_members_group_id"),
        UniqueConstraint("token_hash", name="uq_members_token_hash"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_members_group_id", "members", ["group_id"])
    op.create_index("ix_members_joined", "members", ["joined"])
    op.create_table(
        "results",
        Column("member_id", Integer),
        Column("day", Date),
        Column("game", Text),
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
        PrimaryKeyConstraint("member_id", "day", "game", name="pk_results"),
        ForeignKeyConstraint(["member_id"], ["members.id"], name="fk_results_member_id"),
    )
    op.create_table(
        "tallies",
        Column("day", Date),
        Column("game", Text),
        Column("tier", Integer),
        Column("score", BigInteger),
        Column("players", Integer, nullable=False),
        PrimaryKeyConstraint("day", "game", "tier", "score", name="pk_tallies"),
        sqlite_with_rowid=False,
    )
