/** Sends the mix to a backend, and measures it. Not public API. */
@NullMarked
package io.snbkit.workload.runner;

import org.jspecify.annotations.NullMarked;
