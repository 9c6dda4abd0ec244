/** The results of snbkit's commands, as JSON and as test cases. Not public API. */
@NullMarked
package io.snbkit.results;

import org.jspecify.annotations.NullMarked;
