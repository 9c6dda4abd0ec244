/** Checks atomicity as the 29 operations show it. */
@NullMarked
package io.snbkit.acid.internal.updates;

import org.jspecify.annotations.NullMarked;
