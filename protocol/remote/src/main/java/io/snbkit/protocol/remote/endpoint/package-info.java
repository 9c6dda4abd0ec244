/**
 * Where a server is, and the token and the certificates with which it is reached. Not public API.
 */
@NullMarked
package io.snbkit.protocol.remote.endpoint;

import org.jspecify.annotations.NullMarked;
