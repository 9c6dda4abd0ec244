/** The list-append workload and its checker, after Kingsbury and Alvaro's Elle. */
@NullMarked
package io.snbkit.acid.internal.history;

import org.jspecify.annotations.NullMarked;
