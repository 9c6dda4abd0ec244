/** Running transactions on a backend and keeping a record of them, for all tiers. */
@NullMarked
package io.snbkit.acid.internal.run;

import org.jspecify.annotations.NullMarked;
