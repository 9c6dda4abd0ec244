/** Runs and checks the list-append workload, after Kingsbury and Alvaro's Elle. */
@NullMarked
package io.snbkit.acid.internal.history;

import org.jspecify.annotations.NullMarked;
