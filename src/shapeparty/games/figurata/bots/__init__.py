"""How a computer player reads a pose, and strikes one."""
