/** Generates a small BI data set with its parameters. Not public API. */
@NullMarked
package io.snbkit.bi.generator;

import org.jspecify.annotations.NullMarked;
