SELECT version, fingerprint FROM snbkit_format
