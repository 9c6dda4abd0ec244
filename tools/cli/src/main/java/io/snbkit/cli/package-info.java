/** The {@code snbkit} command: each subcommand parses, calls a module and prints. */
@NullMarked
package io.snbkit.cli;

import org.jspecify.annotations.NullMarked;
