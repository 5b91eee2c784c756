"""`playground grade`."""

import argparse
from pathlib import Path

from playground.cli import options
from playground.teaching.marking import load_task, mark_all, save_marks, tally


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", type=Path, metavar="TASK", help="your own copy of the task")
    parser.add_argument("hand_ins", type=Path, nargs="+", metavar="HANDIN", help="files, folders and zips")
    options.add_output(parser, "the CSV file of marks to write")


def run(arguments: argparse.Namespace) -> None:
    task = load_task(arguments.task)
    marks = mark_all(task, arguments.hand_ins, passing_over=[arguments.task, arguments.output])
    save_marks(marks, arguments.output, arguments.task)
    print(f"{tally(marks)}. Saved {arguments.output}.")
