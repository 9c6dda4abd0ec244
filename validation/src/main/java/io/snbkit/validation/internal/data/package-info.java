/** Finds out whether the data, and not the backend, is behind a run's mismatches. */
@NullMarked
package io.snbkit.validation.internal.data;

import org.jspecify.annotations.NullMarked;
