/** The two ways into the graph: the bulk load, and the commit path. */
@NullMarked
package io.snbkit.embedded.internal.write;

import org.jspecify.annotations.NullMarked;
