/**
 * The gRPC connector. With it on the class path, {@code grpc://} and {@code grpcs://} name
 * backends.
 */
@NullMarked
package io.snbkit.grpc;

import org.jspecify.annotations.NullMarked;
