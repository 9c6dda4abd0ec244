/**
 * Converts between the SDK's records and the bytes of the {@code .proto} files' messages, for gRPC
 * and for HTTP. The build generates the class {@code Messages} here. Not public API.
 */
@NullMarked
package io.snbkit.protocol.binary;

import org.jspecify.annotations.NullMarked;
