<?php
// Adminer asks its makers for the latest version unless this cookie is set.
$_COOKIE['adminer_version'] = '0';

function adminer_object() {
    class ClubAdminer extends Adminer {
        function login($login, $password) {
            return $login === 'admin' && $password === getenv('ADMIN_PASSWORD');
        }
        function credentials() {
            return ['', '', ''];
        }
    }
    // The database is then simply "club.db".
    chdir(getenv('CLUB_STATE'));
    return new ClubAdminer();
}

require getenv('ADMINER');
