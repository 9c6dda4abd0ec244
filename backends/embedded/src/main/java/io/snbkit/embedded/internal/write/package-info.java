/** Data enters the graph in two ways: through the bulk load, and through the commit path. */
@NullMarked
package io.snbkit.embedded.internal.write;

import org.jspecify.annotations.NullMarked;
