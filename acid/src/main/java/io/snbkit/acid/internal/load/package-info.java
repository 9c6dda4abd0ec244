/** The specification's concurrent tests. */
@NullMarked
package io.snbkit.acid.internal.load;

import org.jspecify.annotations.NullMarked;
