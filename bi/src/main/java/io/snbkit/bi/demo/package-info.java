/** Validates, runs and reports on generated data. Not public API. */
@NullMarked
package io.snbkit.bi.demo;

import org.jspecify.annotations.NullMarked;
