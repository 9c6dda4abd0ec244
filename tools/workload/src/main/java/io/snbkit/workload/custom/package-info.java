/** Chooses the types, the keys and the updates of a custom mix. Not public API. */
@NullMarked
package io.snbkit.workload.custom;

import org.jspecify.annotations.NullMarked;
