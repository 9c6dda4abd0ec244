/** The parts of a connector that do not depend on its protocol. Not public API. */
@NullMarked
package io.snbkit.protocol.remote.client;

import org.jspecify.annotations.NullMarked;
