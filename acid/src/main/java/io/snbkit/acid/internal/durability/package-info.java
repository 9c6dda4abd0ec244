/** Crashes a server, and looks for every update that it acknowledged. */
@NullMarked
package io.snbkit.acid.internal.durability;

import org.jspecify.annotations.NullMarked;
