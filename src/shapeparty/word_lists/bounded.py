"""Reads a list in a child process, since a small file can take any amount of time and memory."""

from shapeparty import child_process
from shapeparty.child_process import ChildJob, TooMuchMemory, TooSlow
from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.reader import Reading


class BoundedReading(ChildJob[Reading]):
    def run(self) -> Reading:
        try:
            return super().run()
        except TooSlow:
            raise WordFileError(
                "too_slow",
                "Reading the file took more than {limit} seconds. "
                "Save only the words as .csv, or paste them.",
                limit=round(child_process.SECONDS),
            ) from None
        except TooMuchMemory:
            raise WordFileError(
                "too_complex",
                "Reading the file took more than {limit} MB of memory. "
                "Save only the words as .csv, or paste them.",
                limit=child_process.MEGABYTES,
            ) from None
