package io.snbkit.acid;

import io.snbkit.sdk.Backend;
import java.util.function.Supplier;

/**
 * Describes one node of a database.
 *
 * @param name what the results call the node; it holds no secret
 * @param connect opens a backend on this node alone, which the caller closes
 * @param readOnly whether the node is known to be a replica that takes no writes
 */
public record Node(String name, Supplier<Backend> connect, boolean readOnly, NodeControl control) {}
