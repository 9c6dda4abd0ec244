/** The workflows behind the commands that join several modules. Not API. */
@NullMarked
package io.snbkit.audit.internal;

import org.jspecify.annotations.NullMarked;
