/** Compares a loaded database with a data set's files, table by table. Not public API. */
@NullMarked
package io.snbkit.dataset.verification;

import org.jspecify.annotations.NullMarked;
