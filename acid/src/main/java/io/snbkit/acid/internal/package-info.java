/** Holds what the suite's result shares with its report. */
@NullMarked
package io.snbkit.acid.internal;

import org.jspecify.annotations.NullMarked;
