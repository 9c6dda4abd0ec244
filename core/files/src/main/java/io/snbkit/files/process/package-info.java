/** Runs users' shell commands, and ends processes. Not public API. */
@NullMarked
package io.snbkit.files.process;

import org.jspecify.annotations.NullMarked;
