"""The clue-assistant command.

Every launch imports these modules, so each command imports its own work only when it runs.
"""

import click

from assistant.cli.coaching import advise_command, arena_command
from assistant.cli.editions import editions_command
from assistant.cli.failures import GuardedGroup
from assistant.cli.phone import phone_command
from assistant.cli.playing import demo_command, play_command
from assistant.cli.solving import solve_command, why_command


class _FileOrCommand(GuardedGroup):
    """A lone argument that is no command is a game file."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in self.commands or not all(arg.startswith("-") for arg in args[1:]):
            return super().resolve_command(ctx, args)
        return "", play_command, args


@click.group(
    cls=_FileOrCommand,
    commands=[
        solve_command,
        why_command,
        advise_command,
        arena_command,
        editions_command,
        demo_command,
        phone_command,
    ],
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND ...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="clue-assistant", prog_name="clue-assistant")
@click.pass_context
def main(ctx: click.Context) -> None:
    """An unofficial assistant for Clue Suspect and the Clue board games.

    With no command it opens the app: on the game in FILE, which is set up if it is new, or else
    on a choice between the last game and a new one.

    Exits with 1 for a contradiction, and with 2 for an unreadable file, a wrong call or output
    that cannot be written.
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(play_command)
