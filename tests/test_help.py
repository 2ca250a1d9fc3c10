import pytest
from typer.testing import CliRunner

from monopoly_junior.cli.root import app
from tests.public_surface import flags

COMMANDS = [name for name, kind in flags().items() if kind == "command"]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_fits_80_columns_with_no_sentence_cut_off(command):
    # Of a terminal's 80 columns, the command uses 78.
    result = CliRunner().invoke(app, [*command.split()[1:], "--help"], terminal_width=78)
    assert result.exit_code == 0
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert "..." not in result.stdout.partition("\nCommands:")[2]
