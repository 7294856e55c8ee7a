"""What people see and press: a module for each screen, with its pages beside its handlers."""
