/** Shared by snbkit's modules. Not API: it may change in any release. */
@NullMarked
package io.snbkit.sdk.internal;

import org.jspecify.annotations.NullMarked;
