/** The record of which updates a backend has acknowledged. */
@NullMarked
package io.snbkit.journal;

import org.jspecify.annotations.NullMarked;
