DELETE FROM snb.likes WHERE added;
DELETE FROM snb.membership WHERE added;
DELETE FROM snb.knows WHERE added;
DELETE FROM snb.message WHERE added;
DELETE FROM snb.forum WHERE added;
DELETE FROM snb.person WHERE added;
