-- A row goes before those that it refers to.
DELETE FROM snb_likes WHERE added;
DELETE FROM snb_membership WHERE added;
DELETE FROM snb_knows WHERE added;
DELETE FROM snb_message_tag WHERE added;
DELETE FROM snb_message WHERE added;
DELETE FROM snb_forum_tag WHERE added;
DELETE FROM snb_forum WHERE added;
DELETE FROM snb_interest WHERE added;
DELETE FROM snb_study WHERE added;
DELETE FROM snb_job WHERE added;
DELETE FROM snb_person WHERE added;
