/** The results in the forms that the reports need. */
@NullMarked
package io.snbkit.acid.internal;

import org.jspecify.annotations.NullMarked;
