/** Each of the 21 reads has a class here, and works on one snapshot. */
@NullMarked
package io.snbkit.embedded.internal.query;

import org.jspecify.annotations.NullMarked;
