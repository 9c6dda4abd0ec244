/** Runs a program's steps on an open transaction. Not public API. */
@NullMarked
package io.snbkit.sdk.programs;

import org.jspecify.annotations.NullMarked;
