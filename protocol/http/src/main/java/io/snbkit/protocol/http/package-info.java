/** The routes and the JSON of the HTTP protocol, for both of its ends. Not public API. */
@NullMarked
package io.snbkit.protocol.http;

import org.jspecify.annotations.NullMarked;
