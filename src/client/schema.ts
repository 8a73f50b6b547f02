// Generated from openapi.json by "npm run schema".
export interface paths {
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tells that the process is running. */
        get: operations["getLiveness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tells whether the database and the queue take writes. */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Gives the metrics of this process, for Prometheus. */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists the games, each with its rules, their defaults and their bounds. */
        get: operations["listGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/program-guide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A game's sights and orders, with a starter program in each language. */
        get: operations["getProgramGuide"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists matches, newest first. */
        get: operations["listMatches"];
        put?: never;
        /** Stores a new match and queues it for a worker. */
        post: operations["submitMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one match. */
        get: operations["getMatch"];
        put?: never;
        post?: never;
        /** Deletes a run with all that it stored, stopping it if need be. Records stay. */
        delete: operations["deleteMatch"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops an unfinished run. It then has no result and counts for no record. */
        post: operations["cancelMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops work on an unfinished run until it is resumed. What it has finished is kept. */
        post: operations["pauseMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Goes on with a paused run. Its result is the same as without the pause. */
        post: operations["resumeMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queues a failed or cancelled run again, with the same entrants, rules and seed. */
        post: operations["retryMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Counts the links by which anyone can read this run. */
        get: operations["getMatchSharing"];
        put?: never;
        /** Makes a new link by which anyone can read this run. */
        post: operations["shareMatch"];
        /** Revokes all the links to a run. Without MANAGE, only those that this key made. */
        delete: operations["unshareMatch"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/updates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The run as it stands, then again at each change of status or progress, until it has ended. */
        get: operations["followMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stores and queues many matches: all of them, or none if one is refused. */
        post: operations["submitMatches"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/experiments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists experiments, newest first. */
        get: operations["listExperiments"];
        put?: never;
        /** Stores a new experiment and queues it for a worker. */
        post: operations["submitExperiment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/experiments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one experiment. */
        get: operations["getExperiment"];
        put?: never;
        post?: never;
        /** Deletes a run with all that it stored, stopping it if need be. Records stay. */
        delete: operations["deleteExperiment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/experiments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops an unfinished run. It then has no result and counts for no record. */
        post: operations["cancelExperiment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/experiments/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops work on an unfinished run until it is resumed. What it has finished is kept. */
        post: operations["pauseExperiment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/experiments/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Goes on with a paused run. Its result is the same as without the pause. */
        post: operations["resumeExperiment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/experiments/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queues a failed or cancelled run again, with the same entrants, rules and seed. */
        post: operations["retryExperiment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/experiments/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Counts the links by which anyone can read this run. */
        get: operations["getExperimentSharing"];
        put?: never;
        /** Makes a new link by which anyone can read this run. */
        post: operations["shareExperiment"];
        /** Revokes all the links to a run. Without MANAGE, only those that this key made. */
        delete: operations["unshareExperiment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/experiments/{id}/updates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The run as it stands, then again at each change of status or progress, until it has ended. */
        get: operations["followExperiment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists searches, newest first. */
        get: operations["listSearches"];
        put?: never;
        /** Stores a new search and queues it for a worker. */
        post: operations["submitSearch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one search. */
        get: operations["getSearch"];
        put?: never;
        post?: never;
        /** Deletes a run with all that it stored, stopping it if need be. Records stay. */
        delete: operations["deleteSearch"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops an unfinished run. It then has no result and counts for no record. */
        post: operations["cancelSearch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops work on an unfinished run until it is resumed. What it has finished is kept. */
        post: operations["pauseSearch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Goes on with a paused run. Its result is the same as without the pause. */
        post: operations["resumeSearch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queues a failed or cancelled run again, with the same entrants, rules and seed. */
        post: operations["retrySearch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Counts the links by which anyone can read this run. */
        get: operations["getSearchSharing"];
        put?: never;
        /** Makes a new link by which anyone can read this run. */
        post: operations["shareSearch"];
        /** Revokes all the links to a run. Without MANAGE, only those that this key made. */
        delete: operations["unshareSearch"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches/{id}/updates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The run as it stands, then again at each change of status or progress, until it has ended. */
        get: operations["followSearch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists tournaments, newest first. */
        get: operations["listTournaments"];
        put?: never;
        /** Stores a new tournament and queues it for a worker. */
        post: operations["submitTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one tournament. */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        /** Deletes a run with all that it stored, stopping it if need be. Records stay. */
        delete: operations["deleteTournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops an unfinished run. It then has no result and counts for no record. */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops work on an unfinished run until it is resumed. What it has finished is kept. */
        post: operations["pauseTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Goes on with a paused run. Its result is the same as without the pause. */
        post: operations["resumeTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queues a failed or cancelled run again, with the same entrants, rules and seed. */
        post: operations["retryTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Counts the links by which anyone can read this run. */
        get: operations["getTournamentSharing"];
        put?: never;
        /** Makes a new link by which anyone can read this run. */
        post: operations["shareTournament"];
        /** Revokes all the links to a run. Without MANAGE, only those that this key made. */
        delete: operations["unshareTournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/updates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The run as it stands, then again at each change of status or progress, until it has ended. */
        get: operations["followTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/pairings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a tournament's pairings, round by round, with those still to come. */
        get: operations["listTournamentPairings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/standings/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The standings so far, as CSV. */
        get: operations["getTournamentStandingsFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/results/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The matches that have completed, one to a row, as CSV. */
        get: operations["getTournamentResultsFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a game's saved teams or bots that have played a rated match, by division and best first. */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists leagues, newest first. A user gets those that it is a member of. */
        get: operations["listLeagues"];
        put?: never;
        /** Makes a league, with a join code. */
        post: operations["createLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads a league. */
        get: operations["getLeague"];
        put?: never;
        post?: never;
        /** Deletes a league with its entries, matches and links. Its users stay. */
        delete: operations["deleteLeague"];
        options?: never;
        head?: never;
        /** Changes a league's name, dates, join limit or final. */
        patch: operations["updateLeague"];
        trace?: never;
    };
    "/v1/leagues/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Moves `closesAt` to now. The final starts once the ladder has settled. */
        post: operations["closeLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/join-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes a new join code, which admits `joinLimit` people. The old one stops. */
        post: operations["replaceLeagueJoinCode"];
        /** Turns joining off, until a new code is made. */
        delete: operations["revokeLeagueJoinCode"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Counts the links by which anyone can read this league. */
        get: operations["getLeagueSharing"];
        put?: never;
        /** Makes a link by which anyone can read the standings, the matches and the final. */
        post: operations["shareLeague"];
        /** Revokes all the links to a league. */
        delete: operations["unshareLeague"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Joins a league as a new user, with no key, or as the user whose token is sent. */
        post: operations["joinLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists the members in the order of joining, with how their entries are doing. */
        get: operations["listLeagueMembers"];
        put?: never;
        /** Makes users members, whatever the join code admits. */
        post: operations["addLeagueMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/members/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Removes a member with its entries. The user stays. */
        delete: operations["removeLeagueMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists the live entries, best first. */
        get: operations["listLeagueStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/standings/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every member's results as CSV, with its `externalId`, for a gradebook. */
        get: operations["getLeagueStandingsFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/join-codes/{joinCode}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tells which league a join code is for. It needs no key. */
        get: operations["getLeagueInvitation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists entries, newest first, with refused ones. A member gets only its own. */
        get: operations["listLeagueEntries"];
        put?: never;
        /** Checks a side, and makes it the member's live entry. A refusal leaves the last one. */
        post: operations["enterLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/entries/{entryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads an entry. A member reads only its own. */
        get: operations["getLeagueEntry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/entries/{entryId}/source": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads the code of an entry's program. Only for its author and MANAGE. */
        get: operations["getLeagueEntrySource"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Plays the caller's live entry at home against another member's, unrated. */
        post: operations["submitChallenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stores all the people of a class list, or none if a row is bad, and gives a sign-in link for each. */
        post: operations["importUsers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/entrants/random": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Draws a random side, so that you can see it before you recruit against it. */
        post: operations["randomEntrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/entrants/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tells what a side spends and what is wrong with it. Nothing is stored. */
        post: operations["validateEntrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/programs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists programs, newest first. */
        get: operations["listPrograms"];
        put?: never;
        /** Saves a new program, as its revision 1. */
        post: operations["createProgram"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/programs/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tells whether a source parses and defines `decide`. Nothing is stored. */
        post: operations["validateProgram"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/programs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one program, with its source. */
        get: operations["getProgram"];
        put?: never;
        post?: never;
        /** Deletes a program with its revisions, unless a saved bot or team has it. Runs stay. */
        delete: operations["deleteProgram"];
        options?: never;
        head?: never;
        /** Changes the given fields of a program. Earlier revisions and runs stay as they were. */
        patch: operations["updateProgram"];
        trace?: never;
    };
    "/v1/programs/{id}/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a program's revisions, newest first. */
        get: operations["listProgramRevisions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/teams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists teams, newest first. */
        get: operations["listTeams"];
        put?: never;
        /** Saves a new team. */
        post: operations["createTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/teams/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one team. */
        get: operations["getTeam"];
        put?: never;
        post?: never;
        /** Deletes a team, unless something saved is built from it. Past matches stay. */
        delete: operations["deleteTeam"];
        options?: never;
        head?: never;
        /** Changes the given fields of a team. Past matches stay as they were. */
        patch: operations["updateTeam"];
        trace?: never;
    };
    "/v1/teams/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Its CSV file, with its current record. An import reads it back. */
        get: operations["getTeamFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists webhooks, newest first. */
        get: operations["listWebhooks"];
        put?: never;
        /** Makes a webhook, and shows its secret this once. */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads a webhook. */
        get: operations["getWebhook"];
        put?: never;
        post?: never;
        /** Deletes a webhook and its deliveries. */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /** Changes a webhook, or switches it on or off. */
        patch: operations["updateWebhook"];
        trace?: never;
    };
    "/v1/webhooks/{id}/rotate-secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes a new secret. For a while, the old one signs too. */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/ping": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queues a `webhook.ping` event, to test the receiver. */
        post: operations["pingWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a webhook's deliveries, newest first, with their attempts. */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/deliveries/{deliveryId}/redeliver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sends a delivery again, under the same `webhook-id`. */
        post: operations["redeliverWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists characters, newest first. */
        get: operations["listCharacters"];
        put?: never;
        /** Saves a new character. */
        post: operations["createCharacter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/characters/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one character. */
        get: operations["getCharacter"];
        put?: never;
        post?: never;
        /** Deletes a character, unless something saved is built from it. Past matches stay. */
        delete: operations["deleteCharacter"];
        options?: never;
        head?: never;
        /** Changes the given fields of a character. Past matches stay as they were. */
        patch: operations["updateCharacter"];
        trace?: never;
    };
    "/v1/character-classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists character classes, newest first. */
        get: operations["listCharacterClasses"];
        put?: never;
        /** Saves a new character class. */
        post: operations["createCharacterClass"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/character-classes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one character class. */
        get: operations["getCharacterClass"];
        put?: never;
        post?: never;
        /** Deletes a character class, unless something saved is built from it. Past matches stay. */
        delete: operations["deleteCharacterClass"];
        options?: never;
        head?: never;
        /** Changes the given fields of a character class. Past matches stay as they were. */
        patch: operations["updateCharacterClass"];
        trace?: never;
    };
    "/v1/abilities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists abilities, newest first. */
        get: operations["listAbilities"];
        put?: never;
        /** Saves a new ability. */
        post: operations["createAbility"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/abilities/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one ability. */
        get: operations["getAbility"];
        put?: never;
        post?: never;
        /** Deletes a ability, unless something saved is built from it. Past matches stay. */
        delete: operations["deleteAbility"];
        options?: never;
        head?: never;
        /** Changes the given fields of a ability. Past matches stay as they were. */
        patch: operations["updateAbility"];
        trace?: never;
    };
    "/v1/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists bots, newest first. */
        get: operations["listBots"];
        put?: never;
        /** Saves a new bot. */
        post: operations["createBot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bots/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one bot. */
        get: operations["getBot"];
        put?: never;
        post?: never;
        /** Deletes a bot, unless something saved is built from it. Past matches stay. */
        delete: operations["deleteBot"];
        options?: never;
        head?: never;
        /** Changes the given fields of a bot. Past matches stay as they were. */
        patch: operations["updateBot"];
        trace?: never;
    };
    "/v1/weapons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists weapons, newest first. */
        get: operations["listWeapons"];
        put?: never;
        /** Saves a new weapon. */
        post: operations["createWeapon"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/weapons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one weapon. */
        get: operations["getWeapon"];
        put?: never;
        post?: never;
        /** Deletes a weapon, unless something saved is built from it. Past matches stay. */
        delete: operations["deleteWeapon"];
        options?: never;
        head?: never;
        /** Changes the given fields of a weapon. Past matches stay as they were. */
        patch: operations["updateWeapon"];
        trace?: never;
    };
    "/v1/chassis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists chassis, newest first. */
        get: operations["listChassisList"];
        put?: never;
        /** Saves a new chassis. */
        post: operations["createChassis"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chassis/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads one chassis. */
        get: operations["getChassis"];
        put?: never;
        post?: never;
        /** Deletes a chassis, unless something saved is built from it. Past matches stay. */
        delete: operations["deleteChassis"];
        options?: never;
        head?: never;
        /** Changes the given fields of a chassis. Past matches stay as they were. */
        patch: operations["updateChassis"];
        trace?: never;
    };
    "/v1/bots/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Its CSV file, with its current record. An import reads it back. */
        get: operations["getBotFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/searches/{id}/mega-bot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Saves the MegaBot of a completed arena as a new bot. */
        post: operations["saveMegaBot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/caller": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tells what you hold, so that a page offers only what you may use. */
        get: operations["getCaller"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists all workspaces, newest first. Needs the admin key. */
        get: operations["listWorkspaces"];
        put?: never;
        /** Makes a workspace. Needs the admin key. */
        post: operations["createWorkspace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workspaces/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Deletes a workspace and all that is in it, for good. Needs the admin key. */
        delete: operations["deleteWorkspace"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a workspace's keys, newest first, revoked ones too. */
        get: operations["listKeys"];
        put?: never;
        /** Makes an API key. Only a hash of its secret is stored. */
        post: operations["createKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Ends a key at once. What it submitted stays. */
        delete: operations["revokeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a workspace's users, newest first. */
        get: operations["listUsers"];
        put?: never;
        /** Makes a user. If one has this `externalId` already, gives that one, unchanged. */
        post: operations["createUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads a user. */
        get: operations["getUser"];
        put?: never;
        post?: never;
        /** Deletes a user with its things, runs and tokens. Other users' results stay. */
        delete: operations["deleteUser"];
        options?: never;
        head?: never;
        /** Changes a user. */
        patch: operations["updateUser"];
        trace?: never;
    };
    "/v1/users/{id}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a user's tokens, newest first. */
        get: operations["listUserTokens"];
        put?: never;
        /** Makes a token that acts as the user. Only a hash of it is stored. */
        post: operations["createUserToken"];
        /** Ends all of a user's tokens at once. */
        delete: operations["revokeUserTokens"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users/{id}/tokens/{tokenId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Ends one of a user's tokens at once. */
        delete: operations["revokeUserToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Reads the user whose token this is. */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sign-out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Revokes the token that this is sent with. */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/news": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tells of each new and each finished run that you may see, for as long as you listen. */
        get: operations["runNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a completed match's events, in order. */
        get: operations["listMatchEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/frames": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists a completed match's frames, in order. With many entities, a page holds fewer. */
        get: operations["listMatchFrames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/highlights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The moments that mattered in a completed match, as clips. */
        get: operations["getMatchHighlights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/transcript": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The play-by-play of a completed match, as plain text. */
        get: operations["getMatchTranscript"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A completed match as one self-describing JSON file, which `scrimmage verify` checks. */
        get: operations["getMatchReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Plays a completed match again, and compares the outcome with its stored log. */
        post: operations["verifyMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/program-log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A program's output, fuel and error in a completed match. Only for its owner and MANAGE. */
        get: operations["getProgramLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/entrants/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stores all the teams or bots of a sheet, or none if a row is bad. It updates by name. */
        post: operations["importEntrants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/entrants/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One sheet with all of a game's saved teams or bots, and their records. */
        get: operations["exportEntrants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description The answer of a process that is running. */
        Liveness: {
            /** @description Always true. */
            live: boolean;
        };
        /** @description Whether the process can reach what it depends on. */
        Readiness: {
            /** @description True when both of the others are. */
            ready: boolean;
            /** @description Whether the database answers, and takes writes. */
            database: boolean;
            /** @description Whether Redis takes writes. True where there is none. */
            queue: boolean;
        };
        /** @description One field of a game's `rules`. */
        GameRule: {
            /** @description The name of the field. */
            name: string;
            /** @description What it does. */
            description: string;
            /** @description `integer`, `number`, `boolean`, `text`, `object` or `list`. */
            type: string;
            /** @description The value when it is left out. Null where the description says what happens. */
            default?: (string | number | boolean) | (never | null);
            /** @description The least that a number may be. */
            min?: number | null;
            /** @description The most that a number may be. */
            max?: number | null;
        };
        /** @description Something that a game lets one choose by name. */
        GameTerm: {
            /** @description The value to send. */
            name: string;
            /** @description What it does. */
            description: string;
            /** @description Its numbers, such as a class's cost and stats. */
            details?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A number that can be chosen for a player, or for a part of a bot. */
        GameAttribute: {
            /** @description The name of the field. */
            name: string;
            /** @description What it does. */
            description: string;
            /** @description The bot's part that has it: `chassis` or `weapon`. */
            part?: string | null;
            /** @description The value when it is left out. */
            default: number;
            /** @description The least that it may be. */
            min: number;
            /** @description The most that it may be. */
            max: number;
            /** @description It must be a multiple of this. Null if it need not be whole. */
            step?: number | null;
            /** @description What each step up takes of the budget. A negative one gives points back. */
            pointsPerStep: number;
        };
        /** @description A game, with all that can be chosen in it. */
        Game: {
            /** @description The game's key in inputs and filters, such as `rpg`. */
            id: string;
            /** @description Its name, for people. */
            title: string;
            /** @description What it is about. */
            description: string;
            /** @description The version of the rules under which new runs play. */
            rulesVersion: number;
            /** @description The fields of its `rules`. */
            rules: components["schemas"]["GameRule"][];
            /** @description The rules that a new league starts from, where they are not the defaults. */
            leagueRules: {
                [key: string]: unknown;
            };
            /** @description The built-in ways to play a side. */
            playbooks: components["schemas"]["GameTerm"][];
            /** @description The roles that players can have. */
            roles: components["schemas"]["GameTerm"][];
            /** @description The tactics that a bot can follow. */
            tactics: components["schemas"]["GameTerm"][];
            /** @description The built-in character classes. */
            classes: components["schemas"]["GameTerm"][];
            /** @description The abilities from which classes are made. */
            abilities: components["schemas"]["GameTerm"][];
            /** @description The conditions, targets and effects of custom abilities, told apart by `details.kind`. */
            abilityTerms: components["schemas"]["GameTerm"][];
            /** @description The numbers that make a player or a bot. */
            attributes: components["schemas"]["GameAttribute"][];
            /** @description The types of event in its logs. */
            eventTypes: string[];
        };
        /** @description One page of a list of Game items. */
        GamePage: {
            /** @description The items of this page. */
            items: components["schemas"]["Game"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description One field of a sight or an order. */
        ProgramGuideRow: {
            /** @description Where it is, such as `players[].x`. */
            path: string;
            /** @description Its type, as TypeScript writes it. */
            type: string;
            /** @description What it means. */
            description: string;
        };
        /** @description A short program to begin from, in each language. */
        ProgramStarters: {
            /** @description In JavaScript. */
            javascript: string;
            /** @description In TypeScript. */
            typescript: string;
            /** @description In Python. */
            python: string;
        };
        /** @description The types `Sight` and `Orders` with their parts, for an editor. */
        ProgramTypes: {
            /** @description Global declarations, for a `.d.ts` file. */
            typescript: string;
            /** @description TypedDicts, for a `.pyi` file. */
            python: string;
        };
        /** @description What a game's programs see, and what they may order. */
        ProgramGuide: {
            /** @description Every field of a sight, each after the one that holds it. */
            sight: components["schemas"]["ProgramGuideRow"][];
            /** @description The fields of one order. All are optional. */
            orders: components["schemas"]["ProgramGuideRow"][];
            /** @description Whether `decide` returns an order under each player's id, or one order. */
            isPerPlayer: boolean;
            /** @description Programs to begin from. */
            starters: components["schemas"]["ProgramStarters"];
            /** @description Its types. */
            types: components["schemas"]["ProgramTypes"];
        };
        /**
         * @description Where a member stands in a formation.
         * @enum {string}
         */
        Row: "FRONT" | "MIDDLE" | "BACK";
        /** @description A member, by class or as a saved character. */
        RpgMemberInput: {
            /** @description A built-in class's name, in any letter case, or a saved class's id. */
            class?: string | null;
            /** @description A saved character, in place of `class`. */
            characterId?: string | null;
            /** @description Without one, it goes by its character's or its class's name. */
            name?: string | null;
            /** @description Counts under `rules.formation`. Default: FRONT. */
            row?: components["schemas"]["Row"] | (never | null);
        };
        /** @description A program given in place, by `language` and `source`, or one that played before, by its `hash`. */
        SideProgramInput: {
            /** @description What it is written in. One of javascript, typescript, python. */
            language?: string | null;
            /** @description One file that defines `decide(sight)`. */
            source?: string | null;
            /** @description What to call it. */
            name?: string | null;
            /** @description Beside `hash`, as a config has it. From 1 to 10000. */
            revision?: number | null;
            /** @description As a config or an example has it. */
            hash?: string | null;
        };
        /** @description An RPG side: saved (`id`), drawn (`random`) or given in place (`members`). */
        RpgSideInput: {
            /** @description A saved team or bot. */
            id?: string | null;
            /** @description Set to true to have the side drawn from the seed. */
            random?: boolean | null;
            /** @description What the play-by-play calls the side. */
            name?: string | null;
            /** @description A colour to draw the side in: a CSS name, or hex. */
            color?: string | null;
            /** @description The members, in order. */
            members?: components["schemas"]["RpgMemberInput"][] | null;
            /** @description A program that plays the side. */
            program?: components["schemas"]["SideProgramInput"] | (never | null);
            /** @description A saved program that plays the side. */
            programId?: string | null;
            /** @description Which revision of `programId`. Left out, the latest. From 1 to 10000. */
            programRevision?: number | null;
            /** @description The built-in play, beneath any program. Left out, it is a saved side's own, or else CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
        };
        /** @description One thing that an ability does. */
        AbilityEffectInput: {
            /** @description What it does. One of DAMAGE, DRAIN, STUN, WEAKEN, HEAL, SHIELD, BOOST, RAISE. */
            type: string;
            /** @description Points, or with `percentOf` a percentage of at most 1000. For all but STUN. From 1 to 1000000. */
            amount?: number | null;
            /** @description Makes `amount` a percentage of the actor's stat as it is then, or of the receiver's maximum health. One of STRENGTH, INTELLIGENCE, MAX_HEALTH. */
            percentOf?: string | null;
            /** @description What BOOST or WEAKEN changes. One of STRENGTH, INTELLIGENCE. */
            stat?: string | null;
            /** @description For how many of the receiver's turns a BOOST, a WEAKEN or a STUN (at most 3) lasts. From 1 to 100. */
            turns?: number | null;
            /** @description Whether a HEAL, SHIELD or BOOST goes to the actor in place of the targets. Default: false. */
            onSelf?: boolean | null;
        };
        /** @description A custom ability for one run: given whole, as `createAbility` takes it, or saved. */
        RpgAbilityInput: {
            /** @description A saved ability. The other fields then change it for this run. */
            id?: string | null;
            /** @description What the play-by-play calls it. */
            name?: string | null;
            /** @description With less mana, the actor meditates instead. From 0 to 1000000. */
            manaCost?: number | null;
            /** @description When it can be used. One of ALWAYS, SELF_HURT, TARGET_HURT, ALLY_DEAD, ALONE, OUTNUMBERED. */
            condition?: string | null;
            /** @description The percentage of maximum health at or below which SELF_HURT and TARGET_HURT hold. From 1 to 99. */
            healthPercent?: number | null;
            /** @description Whom it acts on. One of SELF, ALLY, ALL_ALLIES, DEAD_ALLY, ENEMY, FRONT_ENEMY, ALL_ENEMIES. */
            target?: string | null;
            /** @description What it does, in order. */
            effects?: components["schemas"]["AbilityEffectInput"][] | null;
        };
        /** @description Changes to one class's cost, stats or abilities, for one run. */
        RpgClassOverrideInput: {
            /** @description The gold that one member costs. From 1 to 100000. */
            cost?: number | null;
            /** @description Maximum hit points. From 1 to 1000000. */
            health?: number | null;
            /** @description The damage of a strike or an arrow. From 0 to 1000000. */
            strength?: number | null;
            /** @description Maximum mana, which is also the mana at the start. From 0 to 1000000. */
            mana?: number | null;
            /** @description The damage of a spell. From 0 to 1000000. */
            intelligence?: number | null;
            /** @description A built-in class's name, in any letter case, or a saved class's id. */
            class: string;
            /** @description What the play-by-play calls the class. */
            name?: string | null;
            /** @description Its built-in abilities; `games` explains each. One of STRIKE, SHOOT, SPELL, POISON, SING, BERSERK, KABOOM, RAISE_DEAD. */
            abilities?: string[] | null;
            /** @description Its custom abilities, in place of any that it has. */
            customAbilities?: components["schemas"]["RpgAbilityInput"][] | null;
        };
        /** @description The rules of an RPG battle. */
        RpgRulesInput: {
            /** @description The number of actions, of both teams together, after which a battle is a draw. From 1 to 10000. Default: 10000. */
            maxActions?: number | null;
            /** @description The mana that any spell costs. A caster with less meditates instead. From 0 to 1000000. Default: 20. */
            spellManaCost?: number | null;
            /** @description The mana that meditating regains, up to the caster's maximum. From 1 to 1000000. Default: 30. */
            meditationMana?: number | null;
            /** @description The percentage of its victim's maximum health that poison takes each time. From 1 to 100. Default: 20. */
            poisonPercent?: number | null;
            /** @description The number of its victim's actions after which a poison does damage. From 1 to 100. Default: 3. */
            poisonActions?: number | null;
            /** @description The percentage of its maximum health with which a raised member returns. From 1 to 100. Default: 50. */
            raiseHealthPercent?: number | null;
            /** @description The percentage of its maximum health at or below which a member goes berserk. From 1 to 99. Default: 50. */
            berserkHealthPercent?: number | null;
            /** @description What a berserk member's strength is multiplied by. From 1 to 10. Default: 2. */
            berserkMultiplier?: number | null;
            /** @description KABOOM's damage to each enemy, as a multiple of the caster's intelligence. From 1 to 10. Default: 2. */
            kaboomMultiplier?: number | null;
            /** @description What a song multiplies damage, poison, mana regained and members raised by. From 1 to 10. Default: 2. */
            songMultiplier?: number | null;
            /** @description What each team spends. Left out, it is the given teams' cost, or 200 if both are random. From 1 to 100000. */
            gold?: number | null;
            /** @description False allows any teams up to `gold`, with no cap if that is left out. Default: true. */
            exactGold?: boolean | null;
            /** @description Whether the members' rows count. Default: false. */
            formation?: boolean | null;
            /** @description Lets a coin decide which team acts first. Otherwise HOME does. Default: false. */
            firstMoveByLot?: boolean | null;
            /** @description The only classes that may play, by name or id. Left out, any may, and random teams draw from the five base classes. */
            classes?: string[] | null;
            /** @description Changes to classes' costs, stats or abilities. */
            classOverrides?: components["schemas"]["RpgClassOverrideInput"][] | null;
            /** @description The fuel that a program may burn on one decision, or on starting. From 10000 to 200000000. Default: 50000000. */
            decisionFuel?: number | null;
            /** @description The fuel that a program may burn in the whole match. From 10000 to 2000000000. Default: 2000000000. */
            matchFuel?: number | null;
        };
        /** @description Two sides and the rules, for RPG. */
        RpgMatchInput: {
            /** @description The HOME side. */
            home: components["schemas"]["RpgSideInput"];
            /** @description The AWAY side. */
            away: components["schemas"]["RpgSideInput"];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["RpgRulesInput"] | (never | null);
        };
        /** @description A chassis given in place, or changes to one. What is left out stays. */
        ChassisInput: {
            /** @description A bot is destroyed when this falls below 0. A new part has 1. From 1 to 100. */
            health?: number | null;
            /** @description Its size, which costs no points. A new part has 0.5. From 0.25 to 1. */
            radius?: number | null;
            /** @description Its name. */
            name?: string | null;
            /** @description Your own data, if the part is saved. Null removes it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A weapon given in place, or changes to one. What is left out stays. */
        WeaponInput: {
            /** @description The health that a hit takes. A new part has 1. From 1 to 100. */
            damage?: number | null;
            /** @description How far it reaches, edge to edge. A new part has 1. From 1 to 100. */
            range?: number | null;
            /** @description The chance of a hit, in tens. A new part has 20. From 20 to 100. */
            accuracyPercent?: number | null;
            /** @description The time between shots. A new part has 1. From 1 to 9. */
            rechargeSeconds?: number | null;
            /** @description Its name. */
            name?: string | null;
            /** @description Your own data, if the part is saved. Null removes it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A bot: saved (`id`), drawn (`random`) or given in place. */
        BattleBotsSideInput: {
            /** @description A saved team or bot. */
            id?: string | null;
            /** @description Set to true to have the side drawn from the seed. */
            random?: boolean | null;
            /** @description What the play-by-play calls the side. */
            name?: string | null;
            /** @description A colour to draw the side in: a CSS name, or hex. */
            color?: string | null;
            /** @description How it drives. A new bot has CHARGE. One of CHARGE, KITE, HOLD. */
            tactic?: string | null;
            /** @description Its chassis, in place. */
            chassis?: components["schemas"]["ChassisInput"] | (never | null);
            /** @description A saved chassis, instead of `chassis`. */
            chassisId?: string | null;
            /** @description Its weapon, in place. */
            weapon?: components["schemas"]["WeaponInput"] | (never | null);
            /** @description A saved weapon, instead of `weapon`. */
            weaponId?: string | null;
            /** @description A program that plays the side. */
            program?: components["schemas"]["SideProgramInput"] | (never | null);
            /** @description A saved program that plays the side. */
            programId?: string | null;
            /** @description Which revision of `programId`. Left out, the latest. From 1 to 10000. */
            programRevision?: number | null;
            /** @description The built-in play, beneath any program. Left out, it is a saved side's own, or else CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
        };
        /** @description The rules of a BattleBots duel. */
        BattleBotsRulesInput: {
            /** @description The points that a bot may spend. A saved bot never has more than the default. From 0 to 20. Default: 6. */
            maxPoints?: number | null;
            /** @description The length of each wall of the square arena. From 10 to 100. Default: 30. */
            arenaSize?: number | null;
            /** @description When a duel that both bots survive is decided on damage. From 1 to 3600. Default: 300. */
            timeLimitSeconds?: number | null;
            /** @description Units a second that a bot drives forward. From 0.1 to 5. Default: 2. */
            forwardSpeed?: number | null;
            /** @description Units a second that a bot drives in reverse. From 0 to 5. Default: 1. */
            reverseSpeed?: number | null;
            /** @description How fast a bot turns. From 10 to 720. Default: 180. */
            turnDegreesPerSecond?: number | null;
            /** @description How far from its enemy's centre a bot may point and still fire. From 1 to 90. Default: 15. */
            aimToleranceDegrees?: number | null;
            /** @description Starts the bots this far apart, edge to edge, facing each other. Left out, places and headings are drawn from the seed. From 0 to 100. */
            startDistance?: number | null;
            /** @description The fuel that a program may burn on one decision, or on starting. From 10000 to 200000000. Default: 50000000. */
            decisionFuel?: number | null;
            /** @description The fuel that a program may burn in the whole match. From 10000 to 2000000000. Default: 2000000000. */
            matchFuel?: number | null;
        };
        /** @description Two sides and the rules, for BattleBots. */
        BattleBotsMatchInput: {
            /** @description The HOME side. */
            home: components["schemas"]["BattleBotsSideInput"];
            /** @description The AWAY side. */
            away: components["schemas"]["BattleBotsSideInput"];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["BattleBotsRulesInput"] | (never | null);
        };
        /**
         * @description What a player does in Capture the Flag.
         * @enum {string}
         */
        CaptureTheFlagRole: "RAIDER" | "CATCHER" | "RESCUER" | "DEFENDER" | "INTERCEPTOR" | "FLANKER" | "SCOUT";
        /** @description A player. */
        CaptureTheFlagPlayerInput: {
            /** @description Without one, it goes by its role. */
            name?: string | null;
            /** @description What it does. */
            role: components["schemas"]["CaptureTheFlagRole"];
            /** @description Whether it sprints and tires, under `rules.stamina`. Default: false. */
            sprinter?: boolean | null;
        };
        /** @description A Capture the Flag side: saved (`id`), drawn (`random`) or given in place (`size` or `players`). */
        CaptureTheFlagSideInput: {
            /** @description A saved team or bot. */
            id?: string | null;
            /** @description Set to true to have the side drawn from the seed. */
            random?: boolean | null;
            /** @description What the play-by-play calls the side. */
            name?: string | null;
            /** @description A colour to draw the side in: a CSS name, or hex. */
            color?: string | null;
            /** @description So many players in the usual roles, in place of `players`. A match needs at least 6, unless it is a drill. From 0 to 50. */
            size?: number | null;
            /** @description The players, in order. A match needs at least 6, unless it is a drill. */
            players?: components["schemas"]["CaptureTheFlagPlayerInput"][] | null;
            /** @description A program that plays the side. */
            program?: components["schemas"]["SideProgramInput"] | (never | null);
            /** @description A saved program that plays the side. */
            programId?: string | null;
            /** @description Which revision of `programId`. Left out, the latest. From 1 to 10000. */
            programRevision?: number | null;
            /** @description The built-in play, beneath any program. Left out, it is a saved side's own, or else CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
        };
        /** @description The rules of a Capture the Flag match. */
        CaptureTheFlagRulesInput: {
            /** @description The time after which a match without a capture is a draw. From 1 to 1800. Default: 600. */
            timeLimitSeconds?: number | null;
            /** @description The length of the field, which the line halves. From 400 to 2000. Default: 800. */
            fieldWidth?: number | null;
            /** @description The breadth of the field. From 300 to 1500. Default: 600. */
            fieldHeight?: number | null;
            /** @description How close is close enough to catch, free, take and capture, centre to centre. From 2 to 50. Default: 12. */
            reach?: number | null;
            /** @description The units that a player runs in a second. From 10 to 100. Default: 40. */
            runSpeed?: number | null;
            /** @description How far a team stays from its own flag while no one carries it. 0 is off. From 0 to 80. Default: 30. */
            guardRadius?: number | null;
            /** @description How long a catcher cannot catch again. 0 is off. From 0 to 60. Default: 3. */
            catchRecoverySeconds?: number | null;
            /** @description How long a freed player can neither be caught nor take the flag. 0 is off. From 0 to 60. Default: 3. */
            freedGraceSeconds?: number | null;
            /** @description How far a player sees. At 0, everyone sees the whole field. From 0 to 2500. Default: 0. */
            visionRadius?: number | null;
            /** @description With `obstacles`: the rocks and trees in each territory, as far as they fit. From 1 to 20. Default: 7. */
            obstaclesPerSide?: number | null;
            /** @description With `stamina`: how long a rested sprinter can sprint. From 0.1 to 60. Default: 5. */
            sprintSeconds?: number | null;
            /** @description With `stamina`: how long a tired sprinter takes to recover. From 0.1 to 120. Default: 6. */
            restSeconds?: number | null;
            /** @description With `stamina`: the speed of a sprint, as a multiple of `runSpeed`. From 1 to 2. Default: 1.5. */
            sprintMultiplier?: number | null;
            /** @description With `stamina`: the speed of a tired sprinter, as a multiple of `runSpeed`. From 0.1 to 1. Default: 0.6. */
            tiredMultiplier?: number | null;
            /** @description With `turncoats`: how many times a player is caught before it changes team. From 1 to 100. Default: 2. */
            turncoatCatches?: number | null;
            /** @description The most players that a team may field. From 6 to 50. Default: 50. */
            maxTeamSize?: number | null;
            /** @description With `stamina`: the most sprinters that a team may field. From 0 to 50. Default: 50. */
            maxSprinters?: number | null;
            /** @description Allows teams of any size from 0. A drill counts for no record. Default: false. */
            drill?: boolean | null;
            /** @description Puts rocks and trees on the field, which no one passes through. Default: false. */
            obstacles?: boolean | null;
            /** @description Lets players marked `sprinter` run fast, tire, run slowly and recover. Default: false. */
            stamina?: boolean | null;
            /** @description Makes a player who is caught twice change team. Default: false. */
            turncoats?: boolean | null;
            /** @description The fuel that a program may burn on one decision, or on starting. From 10000 to 200000000. Default: 50000000. */
            decisionFuel?: number | null;
            /** @description The fuel that a program may burn in the whole match. From 10000 to 2000000000. Default: 2000000000. */
            matchFuel?: number | null;
        };
        /** @description Two sides and the rules, for Capture the Flag. */
        CaptureTheFlagMatchInput: {
            /** @description The HOME side. */
            home: components["schemas"]["CaptureTheFlagSideInput"];
            /** @description The AWAY side. */
            away: components["schemas"]["CaptureTheFlagSideInput"];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["CaptureTheFlagRulesInput"] | (never | null);
        };
        /**
         * @description How a Turbo Tag player plays.
         * @enum {string}
         */
        TurboTagRole: "STRIKER" | "PLAYMAKER" | "HUNTER" | "DEFENDER" | "KEEPER";
        /** @description A Turbo Tag player. */
        TurboTagPlayerInput: {
            /** @description Without one, it goes by its role. */
            name?: string | null;
            /** @description Left out, its place in the roster decides. */
            role?: components["schemas"]["TurboTagRole"] | (never | null);
            /** @description How fast it runs. Left out, it is 5. From 1 to 10. */
            speed?: number | null;
            /** @description How well it tags, dodges, intercepts and jumps. Left out, it is 5. From 1 to 10. */
            agility?: number | null;
            /** @description How hard and true it throws. Left out, it is 5. From 1 to 10. */
            throwing?: number | null;
        };
        /** @description A Turbo Tag side: saved (`id`), drawn (`random`) or given in place (`size` or `players`). */
        TurboTagSideInput: {
            /** @description A saved team or bot. */
            id?: string | null;
            /** @description Set to true to have the side drawn from the seed. */
            random?: boolean | null;
            /** @description What the play-by-play calls the side. */
            name?: string | null;
            /** @description A colour to draw the side in: a CSS name, or hex. */
            color?: string | null;
            /** @description This many default players, in place of `players`. From 1 to 9. */
            size?: number | null;
            /** @description The players, in order. */
            players?: components["schemas"]["TurboTagPlayerInput"][] | null;
            /** @description A program that plays the side. */
            program?: components["schemas"]["SideProgramInput"] | (never | null);
            /** @description A saved program that plays the side. */
            programId?: string | null;
            /** @description Which revision of `programId`. Left out, the latest. From 1 to 10000. */
            programRevision?: number | null;
            /** @description The built-in play, beneath any program. Left out, it is a saved side's own, or else CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
        };
        /** @description The rules of a Turbo Tag match. */
        TurboTagRulesInput: {
            /** @description The length of each half. From 1 to 1800. Default: 1500. */
            halfSeconds?: number | null;
            /** @description Metres from goal to goal. From 20 to 100. Default: 40. */
            fieldLength?: number | null;
            /** @description Metres from side to side. From 10 to 60. Default: 20. */
            fieldWidth?: number | null;
            /** @description Metres between the posts. From 1 to 10. Default: 2.5. */
            goalWidth?: number | null;
            /** @description The fewest players that a team may field. From 1 to 9. Default: 5. */
            minPlayers?: number | null;
            /** @description The most that a player's attributes may add up to. From 3 to 30. Default: 15. */
            attributeBudget?: number | null;
            /** @description The bands of a team of five or fewer, in total. From 1 to 200. Default: 35. */
            teamBands?: number | null;
            /** @description The bands that each player beyond five costs. From 0 to 20. Default: 2. */
            bandsPerExtraPlayer?: number | null;
            /** @description Metres a second, for a player of speed 5. From 1 to 10. Default: 3. */
            runSpeed?: number | null;
            /** @description Metres a second, for a shot by a player of throwing 5. From 8 to 40. Default: 16. */
            throwSpeed?: number | null;
            /** @description Metres from which a player can catch the ball. From 0.5 to 3. Default: 1. */
            catchReach?: number | null;
            /** @description Metres from which a player can tag. From 0.5 to 5. Default: 1. */
            tagReach?: number | null;
            /** @description The chance of a tag between players of equal agility. From 0 to 100. Default: 50. */
            tagPercent?: number | null;
            /** @description How long a tagger who missed cannot try again. From 0 to 60. Default: 2. */
            missSeconds?: number | null;
            /** @description How long before a tagger may tag the same opponent. From 0 to 3600. Default: 30. */
            retagSeconds?: number | null;
            /** @description Metres from a goal's centre in which a tag can block. From 0 to 50. Default: 5. */
            blockRadius?: number | null;
            /** @description The least time from a goal to the restart. From 0 to 60. Default: 8. */
            restartSeconds?: number | null;
            /** @description Points for a goal. From 0 to 100. Default: 3. */
            goalPoints?: number | null;
            /** @description Points for stealing a band. From 0 to 100. Default: 1. */
            bandPoints?: number | null;
            /** @description Points for a block-by-tag. From 0 to 100. Default: 1. */
            blockPoints?: number | null;
            /** @description Points at the end for each opponent with no band of its own colour. From 0 to 100. Default: 10. */
            strippedBonusPoints?: number | null;
            /** @description Points at the end for each band held of the other team's colour. From 0 to 100. Default: 1. */
            heldBandBonusPoints?: number | null;
            /** @description The fuel that a program may burn on one decision, or on starting. From 10000 to 200000000. Default: 50000000. */
            decisionFuel?: number | null;
            /** @description The fuel that a program may burn in the whole match. From 10000 to 2000000000. Default: 2000000000. */
            matchFuel?: number | null;
        };
        /** @description Two sides and the rules, for Turbo Tag. */
        TurboTagMatchInput: {
            /** @description The HOME side. */
            home: components["schemas"]["TurboTagSideInput"];
            /** @description The AWAY side. */
            away: components["schemas"]["TurboTagSideInput"];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["TurboTagRulesInput"] | (never | null);
        };
        /** @description The game to play, with its sides and rules. */
        MatchGameInput: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgMatchInput"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["BattleBotsMatchInput"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagMatchInput"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagMatchInput"] | (never | null);
        };
        /** @description A match to play. */
        MatchInput: {
            /** @description Any text. Left out, one is made and returned. */
            seed?: string | null;
            /** @description Your own data, returned with the run. Lists filter by its top-level scalars. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description The game, its sides and its rules. */
            game: components["schemas"]["MatchGameInput"];
        };
        /**
         * @description Where a run is in its life.
         * @enum {string}
         */
        RunStatus: "QUEUED" | "RUNNING" | "PAUSED" | "COMPLETED" | "FAILED" | "CANCELLED";
        /** @description Why a run failed. */
        RunError: {
            /** @description `WORKER_LOST`, `RULES_VERSION_UNAVAILABLE`, `TOO_MUCH_WORK` or `INTERNAL`. More may come. */
            code: string;
            /** @description The cause, for a person to read. */
            message: string;
        };
        /** @description Names a program without showing its source. */
        ProgramReference: {
            /** @description Its name. */
            name: string;
            /** @description Null for a program that was given in place. */
            revision?: number | null;
            /** @description What it is written in. One of javascript, typescript, python. */
            language: string;
            /** @description The SHA-256 of its language, a line feed and its source. */
            hash: string;
        };
        /** @description A side, as it was at submission. */
        MatchSide: {
            /** @description The saved team or bot, if it was one. */
            id?: string | null;
            /** @description Its name. */
            name: string;
            /** @description Its colour, if it has one. */
            color?: string | null;
            /** @description The built-in play, beneath any program. One of CLASSIC, VETERAN. */
            playbook: string;
            /** @description The program that plays it, if one does. */
            program?: components["schemas"]["ProgramReference"] | (never | null);
            /** @description In a league's match, the member whose entry it is. */
            userId?: string | null;
            /** @description In a league's match, the entry. */
            entryId?: string | null;
        };
        /** @description Can be sent back as `RpgMemberInput`. */
        TypedRpgMember: {
            /** @description A built-in class's name, in any letter case, or a saved class's id. */
            class?: string | null;
            /** @description A saved character, in place of `class`. */
            characterId?: string | null;
            /** @description Without one, it goes by its character's or its class's name. */
            name?: string | null;
            /** @description Counts under `rules.formation`. Default: FRONT. */
            row?: components["schemas"]["Row"] | (never | null);
        };
        /** @description A side for RPG, spelt out in place. */
        TypedRpgSide: {
            /** @description What the play-by-play calls it. */
            name?: string | null;
            /** @description The colour to draw it in. */
            color?: string | null;
            /** @description The members, in order. */
            members: components["schemas"]["TypedRpgMember"][];
            /** @description The program that plays it. */
            program?: components["schemas"]["ProgramReference"] | (never | null);
            /** @description Its built-in play. Null for CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
        };
        /** @description Can be sent back as `RpgClassOverrideInput`. */
        TypedRpgClassOverride: {
            /** @description The gold that one member costs. */
            cost?: number | null;
            /** @description Maximum hit points. */
            health?: number | null;
            /** @description The damage of a strike or an arrow. */
            strength?: number | null;
            /** @description Maximum mana, which is also the mana at the start. */
            mana?: number | null;
            /** @description The damage of a spell. */
            intelligence?: number | null;
            /** @description A built-in class's name, in any letter case, or a saved class's id. */
            class: string;
            /** @description What the play-by-play calls the class. */
            name?: string | null;
            /** @description Its built-in abilities; `games` explains each. One of STRIKE, SHOOT, SPELL, POISON, SING, BERSERK, KABOOM, RAISE_DEAD. */
            abilities?: string[] | null;
            /** @description Its custom abilities, in place of any that it has. */
            customAbilities?: Record<string, never>[] | null;
        };
        /** @description Can be sent back as `RpgRulesInput`. */
        TypedRpgRules: {
            /** @description The number of actions, of both teams together, after which a battle is a draw. Default: 10000. */
            maxActions?: number | null;
            /** @description The mana that any spell costs. A caster with less meditates instead. Default: 20. */
            spellManaCost?: number | null;
            /** @description The mana that meditating regains, up to the caster's maximum. Default: 30. */
            meditationMana?: number | null;
            /** @description The percentage of its victim's maximum health that poison takes each time. Default: 20. */
            poisonPercent?: number | null;
            /** @description The number of its victim's actions after which a poison does damage. Default: 3. */
            poisonActions?: number | null;
            /** @description The percentage of its maximum health with which a raised member returns. Default: 50. */
            raiseHealthPercent?: number | null;
            /** @description The percentage of its maximum health at or below which a member goes berserk. Default: 50. */
            berserkHealthPercent?: number | null;
            /** @description What a berserk member's strength is multiplied by. Default: 2. */
            berserkMultiplier?: number | null;
            /** @description KABOOM's damage to each enemy, as a multiple of the caster's intelligence. Default: 2. */
            kaboomMultiplier?: number | null;
            /** @description What a song multiplies damage, poison, mana regained and members raised by. Default: 2. */
            songMultiplier?: number | null;
            /** @description What each team spends. Left out, it is the given teams' cost, or 200 if both are random. */
            gold?: number | null;
            /** @description False allows any teams up to `gold`, with no cap if that is left out. Default: true. */
            exactGold?: boolean | null;
            /** @description Whether the members' rows count. Default: false. */
            formation?: boolean | null;
            /** @description Lets a coin decide which team acts first. Otherwise HOME does. Default: false. */
            firstMoveByLot?: boolean | null;
            /** @description The only classes that may play, by name or id. Left out, any may, and random teams draw from the five base classes. */
            classes?: string[] | null;
            /** @description Changes to classes' costs, stats or abilities. */
            classOverrides?: components["schemas"]["TypedRpgClassOverride"][] | null;
            /** @description The fuel that a program may burn on one decision, or on starting. Default: 50000000. */
            decisionFuel?: number | null;
            /** @description The fuel that a program may burn in the whole match. Default: 2000000000. */
            matchFuel?: number | null;
        };
        /** @description Can be sent back as `RpgMatchInput`. */
        TypedRpgMatch: {
            /** @description The HOME side. */
            home: components["schemas"]["TypedRpgSide"];
            /** @description The AWAY side. */
            away: components["schemas"]["TypedRpgSide"];
            /** @description The rules. One that is null has its default. */
            rules: components["schemas"]["TypedRpgRules"];
        };
        /** @description Can be sent back as `ChassisInput`. */
        TypedChassis: {
            /** @description A bot is destroyed when this falls below 0. A new part has 1. */
            health?: number | null;
            /** @description Its size, which costs no points. A new part has 0.5. */
            radius?: number | null;
            /** @description Its name. */
            name?: string | null;
        };
        /** @description Can be sent back as `WeaponInput`. */
        TypedWeapon: {
            /** @description The health that a hit takes. A new part has 1. */
            damage?: number | null;
            /** @description How far it reaches, edge to edge. A new part has 1. */
            range?: number | null;
            /** @description The chance of a hit, in tens. A new part has 20. */
            accuracyPercent?: number | null;
            /** @description The time between shots. A new part has 1. */
            rechargeSeconds?: number | null;
            /** @description Its name. */
            name?: string | null;
        };
        /** @description A side for BattleBots, spelt out in place. */
        TypedBattleBotsSide: {
            /** @description What the play-by-play calls it. */
            name?: string | null;
            /** @description The colour to draw it in. */
            color?: string | null;
            /** @description How it drives. A new bot has CHARGE. One of CHARGE, KITE, HOLD. */
            tactic?: string | null;
            /** @description Its chassis, in place. */
            chassis?: components["schemas"]["TypedChassis"] | (never | null);
            /** @description A saved chassis, instead of `chassis`. */
            chassisId?: string | null;
            /** @description Its weapon, in place. */
            weapon?: components["schemas"]["TypedWeapon"] | (never | null);
            /** @description A saved weapon, instead of `weapon`. */
            weaponId?: string | null;
            /** @description The program that plays it. */
            program?: components["schemas"]["ProgramReference"] | (never | null);
            /** @description Its built-in play. Null for CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
        };
        /** @description Can be sent back as `BattleBotsRulesInput`. */
        TypedBattleBotsRules: {
            /** @description The points that a bot may spend. A saved bot never has more than the default. Default: 6. */
            maxPoints?: number | null;
            /** @description The length of each wall of the square arena. Default: 30. */
            arenaSize?: number | null;
            /** @description When a duel that both bots survive is decided on damage. Default: 300. */
            timeLimitSeconds?: number | null;
            /** @description Units a second that a bot drives forward. Default: 2. */
            forwardSpeed?: number | null;
            /** @description Units a second that a bot drives in reverse. Default: 1. */
            reverseSpeed?: number | null;
            /** @description How fast a bot turns. Default: 180. */
            turnDegreesPerSecond?: number | null;
            /** @description How far from its enemy's centre a bot may point and still fire. Default: 15. */
            aimToleranceDegrees?: number | null;
            /** @description Starts the bots this far apart, edge to edge, facing each other. Left out, places and headings are drawn from the seed. */
            startDistance?: number | null;
            /** @description The fuel that a program may burn on one decision, or on starting. Default: 50000000. */
            decisionFuel?: number | null;
            /** @description The fuel that a program may burn in the whole match. Default: 2000000000. */
            matchFuel?: number | null;
        };
        /** @description Can be sent back as `BattleBotsMatchInput`. */
        TypedBattleBotsMatch: {
            /** @description The HOME side. */
            home: components["schemas"]["TypedBattleBotsSide"];
            /** @description The AWAY side. */
            away: components["schemas"]["TypedBattleBotsSide"];
            /** @description The rules. One that is null has its default. */
            rules: components["schemas"]["TypedBattleBotsRules"];
        };
        /** @description Can be sent back as `CaptureTheFlagPlayerInput`. */
        TypedCaptureTheFlagPlayer: {
            /** @description Without one, it goes by its role. */
            name?: string | null;
            /** @description What it does. */
            role: components["schemas"]["CaptureTheFlagRole"];
            /** @description Whether it sprints and tires, under `rules.stamina`. Default: false. */
            sprinter?: boolean | null;
        };
        /** @description A side for Capture the Flag, spelt out in place. */
        TypedCaptureTheFlagSide: {
            /** @description What the play-by-play calls it. */
            name?: string | null;
            /** @description The colour to draw it in. */
            color?: string | null;
            /** @description So many players in the usual roles, in place of `players`. A match needs at least 6, unless it is a drill. */
            size?: number | null;
            /** @description The players, in order. A match needs at least 6, unless it is a drill. */
            players?: components["schemas"]["TypedCaptureTheFlagPlayer"][] | null;
            /** @description The program that plays it. */
            program?: components["schemas"]["ProgramReference"] | (never | null);
            /** @description Its built-in play. Null for CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
        };
        /** @description Can be sent back as `CaptureTheFlagRulesInput`. */
        TypedCaptureTheFlagRules: {
            /** @description The time after which a match without a capture is a draw. Default: 600. */
            timeLimitSeconds?: number | null;
            /** @description The length of the field, which the line halves. Default: 800. */
            fieldWidth?: number | null;
            /** @description The breadth of the field. Default: 600. */
            fieldHeight?: number | null;
            /** @description How close is close enough to catch, free, take and capture, centre to centre. Default: 12. */
            reach?: number | null;
            /** @description The units that a player runs in a second. Default: 40. */
            runSpeed?: number | null;
            /** @description How far a team stays from its own flag while no one carries it. 0 is off. Default: 30. */
            guardRadius?: number | null;
            /** @description How long a catcher cannot catch again. 0 is off. Default: 3. */
            catchRecoverySeconds?: number | null;
            /** @description How long a freed player can neither be caught nor take the flag. 0 is off. Default: 3. */
            freedGraceSeconds?: number | null;
            /** @description How far a player sees. At 0, everyone sees the whole field. Default: 0. */
            visionRadius?: number | null;
            /** @description With `obstacles`: the rocks and trees in each territory, as far as they fit. Default: 7. */
            obstaclesPerSide?: number | null;
            /** @description With `stamina`: how long a rested sprinter can sprint. Default: 5. */
            sprintSeconds?: number | null;
            /** @description With `stamina`: how long a tired sprinter takes to recover. Default: 6. */
            restSeconds?: number | null;
            /** @description With `stamina`: the speed of a sprint, as a multiple of `runSpeed`. Default: 1.5. */
            sprintMultiplier?: number | null;
            /** @description With `stamina`: the speed of a tired sprinter, as a multiple of `runSpeed`. Default: 0.6. */
            tiredMultiplier?: number | null;
            /** @description With `turncoats`: how many times a player is caught before it changes team. Default: 2. */
            turncoatCatches?: number | null;
            /** @description The most players that a team may field. Default: 50. */
            maxTeamSize?: number | null;
            /** @description With `stamina`: the most sprinters that a team may field. Default: 50. */
            maxSprinters?: number | null;
            /** @description Allows teams of any size from 0. A drill counts for no record. Default: false. */
            drill?: boolean | null;
            /** @description Puts rocks and trees on the field, which no one passes through. Default: false. */
            obstacles?: boolean | null;
            /** @description Lets players marked `sprinter` run fast, tire, run slowly and recover. Default: false. */
            stamina?: boolean | null;
            /** @description Makes a player who is caught twice change team. Default: false. */
            turncoats?: boolean | null;
            /** @description The fuel that a program may burn on one decision, or on starting. Default: 50000000. */
            decisionFuel?: number | null;
            /** @description The fuel that a program may burn in the whole match. Default: 2000000000. */
            matchFuel?: number | null;
        };
        /** @description Can be sent back as `CaptureTheFlagMatchInput`. */
        TypedCaptureTheFlagMatch: {
            /** @description The HOME side. */
            home: components["schemas"]["TypedCaptureTheFlagSide"];
            /** @description The AWAY side. */
            away: components["schemas"]["TypedCaptureTheFlagSide"];
            /** @description The rules. One that is null has its default. */
            rules: components["schemas"]["TypedCaptureTheFlagRules"];
        };
        /** @description Can be sent back as `TurboTagPlayerInput`. */
        TypedTurboTagPlayer: {
            /** @description Without one, it goes by its role. */
            name?: string | null;
            /** @description Left out, its place in the roster decides. */
            role?: components["schemas"]["TurboTagRole"] | (never | null);
            /** @description How fast it runs. Left out, it is 5. */
            speed?: number | null;
            /** @description How well it tags, dodges, intercepts and jumps. Left out, it is 5. */
            agility?: number | null;
            /** @description How hard and true it throws. Left out, it is 5. */
            throwing?: number | null;
        };
        /** @description A side for Turbo Tag, spelt out in place. */
        TypedTurboTagSide: {
            /** @description What the play-by-play calls it. */
            name?: string | null;
            /** @description The colour to draw it in. */
            color?: string | null;
            /** @description This many default players, in place of `players`. */
            size?: number | null;
            /** @description The players, in order. */
            players?: components["schemas"]["TypedTurboTagPlayer"][] | null;
            /** @description The program that plays it. */
            program?: components["schemas"]["ProgramReference"] | (never | null);
            /** @description Its built-in play. Null for CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
        };
        /** @description Can be sent back as `TurboTagRulesInput`. */
        TypedTurboTagRules: {
            /** @description The length of each half. Default: 1500. */
            halfSeconds?: number | null;
            /** @description Metres from goal to goal. Default: 40. */
            fieldLength?: number | null;
            /** @description Metres from side to side. Default: 20. */
            fieldWidth?: number | null;
            /** @description Metres between the posts. Default: 2.5. */
            goalWidth?: number | null;
            /** @description The fewest players that a team may field. Default: 5. */
            minPlayers?: number | null;
            /** @description The most that a player's attributes may add up to. Default: 15. */
            attributeBudget?: number | null;
            /** @description The bands of a team of five or fewer, in total. Default: 35. */
            teamBands?: number | null;
            /** @description The bands that each player beyond five costs. Default: 2. */
            bandsPerExtraPlayer?: number | null;
            /** @description Metres a second, for a player of speed 5. Default: 3. */
            runSpeed?: number | null;
            /** @description Metres a second, for a shot by a player of throwing 5. Default: 16. */
            throwSpeed?: number | null;
            /** @description Metres from which a player can catch the ball. Default: 1. */
            catchReach?: number | null;
            /** @description Metres from which a player can tag. Default: 1. */
            tagReach?: number | null;
            /** @description The chance of a tag between players of equal agility. Default: 50. */
            tagPercent?: number | null;
            /** @description How long a tagger who missed cannot try again. Default: 2. */
            missSeconds?: number | null;
            /** @description How long before a tagger may tag the same opponent. Default: 30. */
            retagSeconds?: number | null;
            /** @description Metres from a goal's centre in which a tag can block. Default: 5. */
            blockRadius?: number | null;
            /** @description The least time from a goal to the restart. Default: 8. */
            restartSeconds?: number | null;
            /** @description Points for a goal. Default: 3. */
            goalPoints?: number | null;
            /** @description Points for stealing a band. Default: 1. */
            bandPoints?: number | null;
            /** @description Points for a block-by-tag. Default: 1. */
            blockPoints?: number | null;
            /** @description Points at the end for each opponent with no band of its own colour. Default: 10. */
            strippedBonusPoints?: number | null;
            /** @description Points at the end for each band held of the other team's colour. Default: 1. */
            heldBandBonusPoints?: number | null;
            /** @description The fuel that a program may burn on one decision, or on starting. Default: 50000000. */
            decisionFuel?: number | null;
            /** @description The fuel that a program may burn in the whole match. Default: 2000000000. */
            matchFuel?: number | null;
        };
        /** @description Can be sent back as `TurboTagMatchInput`. */
        TypedTurboTagMatch: {
            /** @description The HOME side. */
            home: components["schemas"]["TypedTurboTagSide"];
            /** @description The AWAY side. */
            away: components["schemas"]["TypedTurboTagSide"];
            /** @description The rules. One that is null has its default. */
            rules: components["schemas"]["TypedTurboTagRules"];
        };
        /** @description Two sides and their rules, under their game's id. */
        TypedConfig: {
            /** @description For RPG. */
            rpg?: components["schemas"]["TypedRpgMatch"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["TypedBattleBotsMatch"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["TypedCaptureTheFlagMatch"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TypedTurboTagMatch"] | (never | null);
        };
        /**
         * @description One of the two sides of a match.
         * @enum {string}
         */
        Side: "HOME" | "AWAY";
        /** @description One member's totals. */
        RpgEntrantStatistics: {
            /** @description Such as `home-0`. */
            id: string;
            /** @description The turns that it took. */
            actions: number;
            /** @description The hit points that it took from enemies, by poison too. */
            damageDealt: number;
            /** @description The hit points that it lost. */
            damageTaken: number;
            /** @description The enemies that it killed. */
            kills: number;
            /** @description More than one if it was raised. */
            deaths: number;
            /** @description Its hit points at the end. */
            health: number;
            /** @description Its mana at the end. */
            mana: number;
            /** @description The hit points that it restored to the living. Only in a battle with custom abilities. */
            healingDone?: number | null;
            /** @description The damage that shields spared it. Only in a battle with custom abilities. */
            damageAbsorbed?: number | null;
            /** @description The turns that it lost to stuns. Only in a battle with custom abilities. */
            turnsLost?: number | null;
        };
        /** @description The totals of an RPG battle. */
        RpgStatistics: {
            /** @description The rounds that were begun. */
            rounds: number;
            /** @description HOME's members, then AWAY's. */
            entrants: components["schemas"]["RpgEntrantStatistics"][];
        };
        /** @description One bot's totals. */
        BattleBotsEntrantStatistics: {
            /** @description `home-0` or `away-0`. */
            id: string;
            /** @description The shots that it fired. */
            shots: number;
            /** @description Those of its shots that hit. */
            hits: number;
            /** @description The full damage of its hits. */
            damageDealt: number;
            /** @description The full damage of the hits on it. */
            damageTaken: number;
            /** @description Its health at the end, never below 0. */
            health: number;
            /** @description How far it drove, forward and in reverse. */
            distanceDriven: number;
        };
        /** @description The totals of a BattleBots duel. */
        BattleBotsStatistics: {
            /** @description HOME's bot, then AWAY's. */
            entrants: components["schemas"]["BattleBotsEntrantStatistics"][];
        };
        /** @description What players did while they were on one side. */
        CaptureTheFlagSideStatistics: {
            /** @description The enemies that it caught. */
            catches: number;
            /** @description How often it was caught. */
            timesCaught: number;
            /** @description The prisoners that it freed. */
            rescues: number;
            /** @description How often it picked up the enemy's flag. */
            flagsTaken: number;
            /** @description 1 if it brought the flag home. */
            captures: number;
            /** @description Its players at the end, turncoats included. */
            players: number;
            /** @description Those of them that were in jail or on the way there. */
            prisoners: number;
        };
        /** @description One player's totals. */
        CaptureTheFlagEntrantStatistics: {
            /** @description Such as `home-0`. */
            id: string;
            /** @description The side on which it ended. */
            side: components["schemas"]["Side"];
            /** @description The enemies that it caught. */
            catches: number;
            /** @description How often it was caught. */
            timesCaught: number;
            /** @description The prisoners that it freed. */
            rescues: number;
            /** @description How often it picked up the enemy's flag. */
            flagsTaken: number;
            /** @description 1 if it brought the flag home. */
            captures: number;
            /** @description The units that it covered. */
            distance: number;
            /** @description Its time in jail, without the walk there. */
            jailSeconds: number;
        };
        /** @description The totals of a Capture the Flag match. */
        CaptureTheFlagStatistics: {
            /** @description HOME's totals. */
            home: components["schemas"]["CaptureTheFlagSideStatistics"];
            /** @description AWAY's totals. */
            away: components["schemas"]["CaptureTheFlagSideStatistics"];
            /** @description HOME's roster, then AWAY's. */
            entrants: components["schemas"]["CaptureTheFlagEntrantStatistics"][];
        };
        /** @description The items that add up to a side's score. */
        TurboTagScore: {
            /** @description From goals. */
            goalPoints: number;
            /** @description From stolen bands. */
            bandPoints: number;
            /** @description From blocks-by-tag. */
            blockPoints: number;
            /** @description From opponents left with no band of their own colour. */
            strippedBonusPoints: number;
            /** @description From the other team's bands, held at the end. */
            heldBandBonusPoints: number;
        };
        /** @description One player's box score. */
        TurboTagEntrantStatistics: {
            /** @description Such as `home-0`. */
            id: string;
            /** @description From its goals, bands and blocks. */
            points: number;
            /** @description Not counting own goals. */
            goals: number;
            /** @description Its throws at goal. */
            shots: number;
            /** @description Its throws to team-mates. */
            passes: number;
            /** @description Its passes that a team-mate caught. */
            passesCompleted: number;
            /** @description The opponents' passes that it caught. */
            interceptions: number;
            /** @description The opponents' shots that it caught. */
            saves: number;
            /** @description Its tags that landed. */
            tags: number;
            /** @description Its tags that were dodged. */
            tagsMissed: number;
            /** @description Its blocks-by-tag. */
            blocks: number;
            /** @description The bands that it took, of either colour. */
            bandsStolen: number;
            /** @description The bands that were taken from it. */
            bandsLost: number;
            /** @description The bands of its own colour that it holds at the end. */
            ownBands: number;
            /** @description The bands of the other colour that it holds at the end. */
            rivalBands: number;
        };
        /** @description The totals of a Turbo Tag match. */
        TurboTagStatistics: {
            /** @description HOME's score, itemised. */
            home: components["schemas"]["TurboTagScore"];
            /** @description AWAY's score, itemised. */
            away: components["schemas"]["TurboTagScore"];
            /** @description HOME's players, then AWAY's. */
            entrants: components["schemas"]["TurboTagEntrantStatistics"][];
        };
        /** @description A match's totals, under its game's id. */
        MatchStatistics: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgStatistics"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["BattleBotsStatistics"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagStatistics"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagStatistics"] | (never | null);
        };
        /** @description How a match ended. */
        MatchResult: {
            /** @description Null for a draw. */
            winner?: components["schemas"]["Side"] | (never | null);
            /** @description Why it ended, such as `TIME_LIMIT`. Each game has its own reasons. */
            reason: string;
            /** @description Its length, which is also the tick of its last frame. */
            ticks: number;
            /** @description HOME's points, captures or health left, depending on the game. */
            homeScore: number;
            /** @description AWAY's points, captures or health left, depending on the game. */
            awayScore: number;
            /** @description The SHA-256 of its events and frames, without text, names or saved ids. */
            logHash: string;
            /** @description Totals for the game and for each entrant. */
            statistics: components["schemas"]["MatchStatistics"];
        };
        /** @description How to show a side. */
        SceneSide: {
            /** @description Its name. */
            name: string;
            /** @description Its colour, if it has one: a CSS name, or hex. */
            color?: string | null;
        };
        /** @description What never changes about an entity of the frames. */
        SceneEntity: {
            /** @description Its id in frames and events. */
            id: string;
            /** @description What it is, such as `character`. */
            kind: string;
            /** @description The side on which it starts. */
            side?: components["schemas"]["Side"] | (never | null);
            /** @description Its name. */
            name: string;
            /** @description Its class, role or tactic. */
            role?: string | null;
            /** @description Its size. */
            radius: number;
            /** @description The names of its custom abilities, if it has any. */
            abilities?: string[] | null;
        };
        /** @description A fixed part of the field. */
        Shape: {
            /** @description What it stands for. */
            kind: string;
            /** @description `RECTANGLE` or `CIRCLE`. */
            form: string;
            /** @description The side that it belongs to. */
            side?: components["schemas"]["Side"] | (never | null);
            /** @description The x of its centre. */
            x: number;
            /** @description The y of its centre. */
            y: number;
            /** @description The width of its bounding box. */
            width: number;
            /** @description The height of its bounding box. */
            height: number;
        };
        /** @description All that stays the same through a match. The origin is the top left corner. */
        Scene: {
            /** @description The field's extent along x. */
            width: number;
            /** @description The field's extent along y. */
            height: number;
            /** @description The unit of length. */
            unit: string;
            /** @description The direction in which x grows: `RIGHT`. */
            xAxis: string;
            /** @description The direction in which y grows: `DOWN`. */
            yAxis: string;
            /** @description The time that one tick stands for. */
            tickSeconds: number;
            /** @description The HOME side. */
            home: components["schemas"]["SceneSide"];
            /** @description The AWAY side. */
            away: components["schemas"]["SceneSide"];
            /** @description The entities that frames mention. */
            entities: components["schemas"]["SceneEntity"][];
            /** @description The fixed shapes, from the back to the front. */
            shapes: components["schemas"]["Shape"][];
        };
        /** @description One game between two sides, with a log that plays back. */
        Match: {
            /** @description Its id. */
            id: string;
            /** @description `match`, `experiment`, `search` or `tournament`. */
            kind: string;
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description The version of the rules, fixed at submission. */
            rulesVersion: number;
            /** @description Where it is in its life. */
            status: components["schemas"]["RunStatus"];
            /** @description With the entrants and rules, this decides everything. */
            seed: string;
            /** @description The share that is done, from 0 to 1. */
            progress: number;
            /** @description Set when the status is FAILED. */
            error?: components["schemas"]["RunError"] | (never | null);
            /** @description The caller's own data, as it was given. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description For a match of a tournament, that tournament. */
            parentId?: string | null;
            /** @description The user that submitted it, if one did. */
            ownerId?: string | null;
            /** @description The league that it is played in, if any. */
            leagueId?: string | null;
            /** @description Where a person can follow it in a browser. */
            viewerUrl: string;
            /**
             * Format: date-time
             * @description When it was submitted.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When a worker first took it up.
             */
            startedAt?: string | null;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finishedAt?: string | null;
            /** @description The HOME side. */
            home: components["schemas"]["MatchSide"];
            /** @description The AWAY side. */
            away: components["schemas"]["MatchSide"];
            /** @description The rules that differ from their defaults, as its input takes them. A match stored by 1.0.0 lacks those that only govern recruiting, such as `gold`. */
            changedRules: {
                [key: string]: unknown;
            };
            /** @description False for a drill, where the default rules would bar a side, and where a saved side is not played by its own program and playbook. */
            countsForRecords: boolean;
            /** @description Whether it counts for ratings. */
            rated: boolean;
            /** @description Why it is not rated, as a sentence. Null if it is. */
            unratedReason?: string | null;
            /** @description The match's own copy of its entrants and rules, as the engine takes them. */
            config: {
                [key: string]: unknown;
            };
            /** @description `config` and `changedRules` with types, in the form of a match input. Sent with `?typed=true`. */
            typedConfig?: components["schemas"]["TypedConfig"];
            /** @description Null until it has completed. */
            result?: components["schemas"]["MatchResult"] | (never | null);
            /** @description What to draw the frames on. Null until it has completed. */
            scene?: components["schemas"]["Scene"] | (never | null);
        };
        /** @description One page of a list of Match items. */
        MatchPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Match"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description A link that reads one run and nothing else. It is shown only this once. */
        RunShare: {
            /** @description The run. */
            runId: string;
            /** @description Send it as `?token=…` on the routes that read the run, or in place of a key. */
            token: string;
            /** @description Where a person can follow the run in a browser. */
            url: string;
        };
        /** @description How far a run is shared. Its links themselves are stored only as hashes. */
        RunSharing: {
            /** @description The run. */
            runId: string;
            /** @description The links to it that have not been revoked. */
            liveLinks: number;
        };
        /** @description Matches that are accepted together or not at all. */
        MatchBatchInput: {
            /** @description The matches. */
            matches: components["schemas"]["MatchInput"][];
        };
        /** @description The matches of one batch. */
        MatchBatch: {
            /** @description In the order in which they were given. */
            items: components["schemas"]["Match"][];
        };
        /** @description Asks the same question again for each of several values of one rule, stat or cost. */
        SweepInput: {
            /** @description The field to vary, within the game's input: `rules.spellManaCost`, `home.weapon.range` or `rules.classOverrides[0].cost`. */
            path: string;
            /** @description The values to try. */
            values: (string | number | boolean)[];
        };
        /** @description One match-up, played many times with no logs kept. */
        ExperimentInput: {
            /** @description Any text. Left out, one is made and returned. */
            seed?: string | null;
            /** @description Your own data, returned with the run. Lists filter by its top-level scalars. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description The same as for a match. A random side is drawn once. */
            game: components["schemas"]["MatchGameInput"];
            /** @description The matches to play: 1000 if left out. With `precision`, the most to play, and no default. From 1 to 1000000000. */
            trials?: number | null;
            /** @description Plays just enough for the interval of `homeWinRate` to reach this far to each side. From 0.0001 to 0.25. */
            precision?: number | null;
            /** @description Plays each seed from both sides, so `trials` must be even. Default: true. */
            swapSides?: boolean | null;
            /** @description Also answers for other values of one field, on the same seeds. */
            sweep?: components["schemas"]["SweepInput"] | (never | null);
        };
        /** @description A complete match input. */
        TypedExample: {
            /** @description With the sides and rules, this decides the match. */
            seed: string;
            /** @description The game, its sides and its rules. */
            game: components["schemas"]["TypedConfig"];
        };
        /** @description One of the trials. */
        ExampleMatch: {
            /** @description Whether the entrant that was given as home plays AWAY in it. */
            swapped: boolean;
            /** @description A complete match input. Submit it to get this very match, with its replay. */
            input: {
                [key: string]: unknown;
            };
            /** @description `input`, with types. Sent with `?typed=true`. */
            typedInput?: components["schemas"]["TypedExample"];
        };
        /** @description The matches in which one entrant's program failed in one way. */
        ExperimentForfeits: {
            /** @description Whose program, whichever side it played. One of home, away. */
            entrant: string;
            /** @description How it failed. One of ERROR, MALFORMED_ORDER, OUT_OF_FUEL, OUT_OF_MEMORY, OUT_OF_STACK. */
            cause: string;
            /** @description How often. */
            matches: number;
            /** @description The first of them. That match's program log has the error. */
            example: components["schemas"]["ExampleMatch"];
        };
        /** @description A number that was measured by chance, with its 95% interval. */
        Estimate: {
            /** @description The best guess. */
            estimate: number;
            /** @description The low end of the interval. */
            low: number;
            /** @description The high end of the interval. */
            high: number;
        };
        /** @description How a number varied over the matches. From 10,000 on, it is kept to four digits. */
        Spread: {
            /** @description The mean. */
            mean: number;
            /** @description The standard deviation. */
            standardDeviation: number;
            /** @description The least. */
            min: number;
            /** @description The 5th percentile. */
            p5: number;
            /** @description The lower quartile. */
            p25: number;
            /** @description The median. */
            median: number;
            /** @description The upper quartile. */
            p75: number;
            /** @description The 95th percentile. */
            p95: number;
            /** @description The greatest. */
            max: number;
        };
        /** @description One of the game's own statistics, as a mean for each match. */
        ExperimentStatistic: {
            /** @description Such as `goals`, `catches` or `damage`. */
            name: string;
            /** @description What it counts for an entrant. */
            description: string;
            /** @description Home's mean. */
            home: components["schemas"]["Estimate"];
            /** @description Away's mean. */
            away: components["schemas"]["Estimate"];
        };
        /** @description Trials that are worth watching. */
        ExampleMatches: {
            /** @description The favourite's win of median length. Null if all were draws. */
            typicalWin?: components["schemas"]["ExampleMatch"] | (never | null);
            /** @description The other's win of median length. Null if it never won. */
            upset?: components["schemas"]["ExampleMatch"] | (never | null);
            /** @description The longest match. */
            longest: components["schemas"]["ExampleMatch"];
        };
        /** @description "Home" is the entrant that was given as home, whichever side it played. */
        ExperimentFindings: {
            /** @description The matches that were counted, draws included. */
            trials: number;
            /** @description The further matches that only served to choose `trials`. */
            pilotTrials: number;
            /** @description Whether the interval is as narrow as asked. Null without `precision`. */
            precisionReached?: boolean | null;
            /** @description The matches that home won. */
            homeWins: number;
            /** @description The matches that away won. */
            awayWins: number;
            /** @description The matches that were drawn. */
            draws: number;
            /** @description The matches that ended with the reason `TIME_LIMIT`, decided or not. */
            timeLimits: number;
            /** @description The matches in which home's program failed. */
            homeForfeits: number;
            /** @description The matches in which away's program failed. */
            awayForfeits: number;
            /** @description The same by cause, with the most frequent first. */
            forfeits: components["schemas"]["ExperimentForfeits"][];
            /** @description Home's chance to win. */
            homeWinRate: components["schemas"]["Estimate"];
            /** @description Away's chance to win. */
            awayWinRate: components["schemas"]["Estimate"];
            /** @description The chance of a draw. */
            drawRate: components["schemas"]["Estimate"];
            /** @description The chance of reaching the time limit. */
            timeLimitRate: components["schemas"]["Estimate"];
            /** @description The win rate less the loss rate of whoever played as HOME. Null without `swapSides`. */
            firstSideAdvantage?: components["schemas"]["Estimate"] | (never | null);
            /** @description The matches' lengths. */
            ticks: components["schemas"]["Spread"];
            /** @description Home's scores. */
            homeScore: components["schemas"]["Spread"];
            /** @description Away's scores. */
            awayScore: components["schemas"]["Spread"];
            /** @description The game's own statistics. Empty if release 1.0.0 played any of the trials. */
            statistics: components["schemas"]["ExperimentStatistic"][];
            /** @description Trials that are worth watching. */
            examples: components["schemas"]["ExampleMatches"];
        };
        /** @description The findings at one value of a sweep. */
        ExperimentSweepPoint: {
            /** @description The value. */
            value: string | number | boolean;
            /** @description The findings with that value. */
            result: components["schemas"]["ExperimentFindings"];
        };
        /** @description The findings for the input as it was given. */
        ExperimentResult: {
            /** @description The matches that were counted, draws included. */
            trials: number;
            /** @description The further matches that only served to choose `trials`. */
            pilotTrials: number;
            /** @description Whether the interval is as narrow as asked. Null without `precision`. */
            precisionReached?: boolean | null;
            /** @description The matches that home won. */
            homeWins: number;
            /** @description The matches that away won. */
            awayWins: number;
            /** @description The matches that were drawn. */
            draws: number;
            /** @description The matches that ended with the reason `TIME_LIMIT`, decided or not. */
            timeLimits: number;
            /** @description The matches in which home's program failed. */
            homeForfeits: number;
            /** @description The matches in which away's program failed. */
            awayForfeits: number;
            /** @description The same by cause, with the most frequent first. */
            forfeits: components["schemas"]["ExperimentForfeits"][];
            /** @description Home's chance to win. */
            homeWinRate: components["schemas"]["Estimate"];
            /** @description Away's chance to win. */
            awayWinRate: components["schemas"]["Estimate"];
            /** @description The chance of a draw. */
            drawRate: components["schemas"]["Estimate"];
            /** @description The chance of reaching the time limit. */
            timeLimitRate: components["schemas"]["Estimate"];
            /** @description The win rate less the loss rate of whoever played as HOME. Null without `swapSides`. */
            firstSideAdvantage?: components["schemas"]["Estimate"] | (never | null);
            /** @description The matches' lengths. */
            ticks: components["schemas"]["Spread"];
            /** @description Home's scores. */
            homeScore: components["schemas"]["Spread"];
            /** @description Away's scores. */
            awayScore: components["schemas"]["Spread"];
            /** @description The game's own statistics. Empty if release 1.0.0 played any of the trials. */
            statistics: components["schemas"]["ExperimentStatistic"][];
            /** @description Trials that are worth watching. */
            examples: components["schemas"]["ExampleMatches"];
            /** @description One for each value, in order. Null without a sweep. */
            sweep?: components["schemas"]["ExperimentSweepPoint"][] | null;
        };
        /** @description The answer to "which is better?", from many silent matches. */
        Experiment: {
            /** @description Its id. */
            id: string;
            /** @description `match`, `experiment`, `search` or `tournament`. */
            kind: string;
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description The version of the rules, fixed at submission. */
            rulesVersion: number;
            /** @description Where it is in its life. */
            status: components["schemas"]["RunStatus"];
            /** @description With the entrants and rules, this decides everything. */
            seed: string;
            /** @description The share that is done, from 0 to 1. */
            progress: number;
            /** @description Set when the status is FAILED. */
            error?: components["schemas"]["RunError"] | (never | null);
            /** @description The caller's own data, as it was given. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description For a match of a tournament, that tournament. */
            parentId?: string | null;
            /** @description The user that submitted it, if one did. */
            ownerId?: string | null;
            /** @description The league that it is played in, if any. */
            leagueId?: string | null;
            /** @description Where a person can follow it in a browser. */
            viewerUrl: string;
            /**
             * Format: date-time
             * @description When it was submitted.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When a worker first took it up.
             */
            startedAt?: string | null;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finishedAt?: string | null;
            /** @description The entrant that was given as home. */
            home: components["schemas"]["MatchSide"];
            /** @description The entrant that was given as away. */
            away: components["schemas"]["MatchSide"];
            /** @description The field that the sweep varies. */
            sweepPath?: string | null;
            /** @description What makes it less telling than it looks, for a person to read, such as a sweep that changes nothing. */
            warnings: string[];
            /** @description Null until it has completed. */
            result?: components["schemas"]["ExperimentResult"] | (never | null);
        };
        /** @description One page of a list of Experiment items. */
        ExperimentPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Experiment"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description What to search for in RPG. */
        RpgSearchInput: {
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["RpgRulesInput"] | (never | null);
            /** @description Scores builds against these, and not against the whole field. These may have programs; a build has none. */
            opponents?: components["schemas"]["RpgSideInput"][] | null;
            /** @description How much each of `opponents` counts, in order, such as the shares of an equilibrium's mix. Only their proportions matter. Left out, all count alike. From 0.001 to 1000000. */
            opponentShares?: number[] | null;
            /** @description What plays the builds, and an arena's MegaBot. Given sides have their own. One of CLASSIC, VETERAN. Default: CLASSIC. */
            playbook?: string | null;
            /** @description With `rules.exactGold: false`, teams that could afford another member count too, if they leave at most this much. From 0 to 10000. */
            maxUnspentGold?: number | null;
        };
        /** @description Bots that all fight each other. */
        BattleBotsArenaInput: {
            /** @description The bots. */
            bots: components["schemas"]["BattleBotsSideInput"][];
            /** @description For each pair. From 1 to 1000000. Default: 100. */
            duels?: number | null;
        };
        /** @description What to search for in BattleBots. */
        BattleBotsSearchInput: {
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["BattleBotsRulesInput"] | (never | null);
            /** @description Scores builds against these, and not against the whole field. These may have programs; a build has none. */
            opponents?: components["schemas"]["BattleBotsSideInput"][] | null;
            /** @description How much each of `opponents` counts, in order, such as the shares of an equilibrium's mix. Only their proportions matter. Left out, all count alike. From 0.001 to 1000000. */
            opponentShares?: number[] | null;
            /** @description What plays the builds, and an arena's MegaBot. Given sides have their own. One of CLASSIC, VETERAN. Default: CLASSIC. */
            playbook?: string | null;
            /** @description Ranks just these bots, and mixes their best values into the MegaBot. */
            arena?: components["schemas"]["BattleBotsArenaInput"] | (never | null);
        };
        /** @description What to search for in Capture the Flag. */
        CaptureTheFlagSearchInput: {
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["CaptureTheFlagRulesInput"] | (never | null);
            /** @description Scores builds against these, and not against the whole field. These may have programs; a build has none. */
            opponents?: components["schemas"]["CaptureTheFlagSideInput"][] | null;
            /** @description How much each of `opponents` counts, in order, such as the shares of an equilibrium's mix. Only their proportions matter. Left out, all count alike. From 0.001 to 1000000. */
            opponentShares?: number[] | null;
            /** @description What plays the builds, and an arena's MegaBot. Given sides have their own. One of CLASSIC, VETERAN. Default: CLASSIC. */
            playbook?: string | null;
            /** @description The players in a team. Left out, as many as the first opponent has, or 6. From 1 to 50. */
            size?: number | null;
        };
        /** @description What to search for in Turbo Tag. */
        TurboTagSearchInput: {
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["TurboTagRulesInput"] | (never | null);
            /** @description Scores builds against these, and not against the whole field. These may have programs; a build has none. */
            opponents?: components["schemas"]["TurboTagSideInput"][] | null;
            /** @description How much each of `opponents` counts, in order, such as the shares of an equilibrium's mix. Only their proportions matter. Left out, all count alike. From 0.001 to 1000000. */
            opponentShares?: number[] | null;
            /** @description What plays the builds, and an arena's MegaBot. Given sides have their own. One of CLASSIC, VETERAN. Default: CLASSIC. */
            playbook?: string | null;
            /** @description The players in a team. Left out, as many as the first opponent has, or 5. From 1 to 9. */
            size?: number | null;
        };
        /** @description The game whose builds to search. */
        SearchGameInput: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgSearchInput"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["BattleBotsSearchInput"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagSearchInput"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagSearchInput"] | (never | null);
        };
        /** @description What a search for prices may choose from. */
        PricesInput: {
            /** @description The amounts of gold that one list of prices must suit. Left out, it is `rules.gold`, or 1200. From 1 to 10000. */
            budgets?: number[] | null;
            /** @description Every proposed cost is a multiple of this, and so must every budget be. Left out, it is a round number near a twentieth of the median cost. From 1 to 10000. */
            step?: number | null;
            /** @description The least that a class may cost. Left out, it is a quarter of the lowest given cost. From 1 to 10000. */
            minCost?: number | null;
            /** @description The most that a class may cost. Left out, it is the largest budget. From 1 to 10000. */
            maxCost?: number | null;
        };
        /** @description A search for the best builds of a game. */
        SearchInput: {
            /** @description Any text. Left out, one is made and returned. */
            seed?: string | null;
            /** @description Your own data, returned with the run. Lists filter by its top-level scalars. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description The game, its rules, and what to search. */
            game: components["schemas"]["SearchGameInput"];
            /** @description RANKING scores builds against all others alike. EQUILIBRIUM finds the mix of builds that none beats on average. PRICES proposes what each RPG class should cost. One of RANKING, EQUILIBRIUM, PRICES. Default: RANKING. */
            goal?: string | null;
            /** @description The builds to rank: 5 if left out. An arena ranks all its bots. From 1 to 100. */
            top?: number | null;
            /** @description The effort: about how many matches to play. Left out, it is 1000000 for RPG, 1200000 for BattleBots, 30000 for Capture the Flag, 7000 for Turbo Tag, or 5% of that against a program. It is a half where one side plays VETERAN, and a third where both do. For PRICES it is 12000000, or less for large teams, and at most 100000000. From 200 to 1000000000. */
            trials?: number | null;
            /** @description For the goal PRICES: the budgets, and the costs to choose from. */
            prices?: components["schemas"]["PricesInput"] | (never | null);
            /** @description Also answers for other values of one field, on the same seeds. */
            sweep?: components["schemas"]["SweepInput"] | (never | null);
        };
        /** @description A side, under its game's id. */
        TypedEntrant: {
            /** @description For RPG. */
            rpg?: components["schemas"]["TypedRpgSide"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["TypedBattleBotsSide"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["TypedCaptureTheFlagSide"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TypedTurboTagSide"] | (never | null);
        };
        /** @description A team or bot, with a score: the share of matches won, with a draw as a half. */
        ScoredEntrant: {
            /** @description The saved team or bot, if it was given as one. */
            id?: string | null;
            /** @description Its given name, or what it is made of. */
            name: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description Can be sent back as a side. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
            /** @description The score. */
            score: components["schemas"]["Estimate"];
        };
        /** @description One of the best builds, with its score against the field. */
        RankedEntrant: {
            /** @description The saved team or bot, if it was given as one. */
            id?: string | null;
            /** @description Its given name, or what it is made of. */
            name: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description Can be sent back as a side. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
            /** @description The score. */
            score: components["schemas"]["Estimate"];
            /** @description Each given opponent, each member of an equilibrium, or for the MegaBot each bot, with this entrant's score against it. */
            against: components["schemas"]["ScoredEntrant"][];
            /** @description A complete match input: if it won any, a win over the strongest rival that it beat. */
            example: {
                [key: string]: unknown;
            };
            /** @description `example`, with types. Sent with `?typed=true`. */
            typedExample?: components["schemas"]["TypedExample"];
            /** @description From 1. */
            rank: number;
            /** @description The ranks whose scores differ from this one by no more than chance explains. */
            tiedWith: number[];
            /** @description The builds that were found to beat it, with their scores against it. */
            beatenBy: components["schemas"]["ScoredEntrant"][];
            /** @description Its score against each ranked entrant, in order. Against itself, a half. */
            headToHead: components["schemas"]["Estimate"][];
        };
        /** @description How the builds with one class, role or parameter value fare. */
        SearchTrait: {
            /** @description Such as `class`, `role`, `tactic` or `range`. */
            parameter: string;
            /** @description Such as "MAGE" or 3. */
            value: string | number | boolean;
            /** @description What to call it. */
            name: string;
            /** @description The share of the surveyed builds that have it. */
            share: number;
            /** @description The mean score of builds that have it. */
            score: components["schemas"]["Estimate"];
            /** @description The mean score of the others. Null if there were none. */
            scoreWithout?: components["schemas"]["Estimate"] | (never | null);
        };
        /** @description A team or bot, with its score against the field. */
        SearchContender: {
            /** @description The saved team or bot, if it was given as one. */
            id?: string | null;
            /** @description Its given name, or what it is made of. */
            name: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description Can be sent back as a side. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
            /** @description The score. */
            score: components["schemas"]["Estimate"];
            /** @description Each given opponent, each member of an equilibrium, or for the MegaBot each bot, with this entrant's score against it. */
            against: components["schemas"]["ScoredEntrant"][];
            /** @description A complete match input: if it won any, a win over the strongest rival that it beat. */
            example: {
                [key: string]: unknown;
            };
            /** @description `example`, with types. Sent with `?typed=true`. */
            typedExample?: components["schemas"]["TypedExample"];
        };
        /** @description A build of the mix. At an equilibrium each scores a half against it. */
        EquilibriumMember: {
            /** @description Its given name, or what it is made of. */
            name: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description Can be sent back as a side. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
            /** @description The score. */
            score: components["schemas"]["Estimate"];
            /** @description Its score against each member of the mix, in order. Against itself, a half. */
            headToHead: components["schemas"]["Estimate"][];
            /** @description A complete match input: if it beat a member of the mix, such a win. */
            example: {
                [key: string]: unknown;
            };
            /** @description `example`, with types. Sent with `?typed=true`. */
            typedExample?: components["schemas"]["TypedExample"];
            /** @description How often to field it, from 0 to 1. The shares add up to 1. */
            share: number;
        };
        /** @description A build, with its score against the mix on fresh seeds. */
        EquilibriumBuild: {
            /** @description Its given name, or what it is made of. */
            name: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description Can be sent back as a side. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
            /** @description The score. */
            score: components["schemas"]["Estimate"];
            /** @description Its score against each member of the mix, in order. Against itself, a half. */
            headToHead: components["schemas"]["Estimate"][];
            /** @description A complete match input: if it beat a member of the mix, such a win. */
            example: {
                [key: string]: unknown;
            };
            /** @description `example`, with types. Sent with `?typed=true`. */
            typedExample?: components["schemas"]["TypedExample"];
        };
        /** @description What is best against good opponents, and how well that held up. */
        Equilibrium: {
            /** @description The builds to choose from by chance, so that none beats you on average. The largest share comes first. */
            mix: components["schemas"]["EquilibriumMember"][];
            /** @description The build that did best against the mix, measured once more. It may be a member, but never the only one. Null if the space has one build. */
            counter?: components["schemas"]["EquilibriumBuild"] | (never | null);
            /** @description By the counter's interval: over a half is BEATEN, and under a half against a lone member is DOMINANT. Otherwise it HOLDS if it ends by 0.55. If it is under a half, the other replies' intervals count too. One of DOMINANT, HOLDS, UNCERTAIN, BEATEN. */
            verdict: string;
            /** @description The verdict, for a person to read. */
            summary: string;
        };
        /** @description Rules, under their game's id. */
        TypedRules: {
            /** @description For RPG. */
            rpg?: components["schemas"]["TypedRpgRules"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["TypedBattleBotsRules"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["TypedCaptureTheFlagRules"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TypedTurboTagRules"] | (never | null);
        };
        /** @description What one class costs, and what it should. */
        ProposedCost: {
            /** @description A built-in class's name, or a saved class's id. */
            class: string;
            /** @description What to call it. */
            name: string;
            /** @description As given. */
            before: number;
            /** @description As proposed. */
            after: number;
        };
        /** @description A team of the equilibrium at one budget and one list of prices. */
        PricedMixMember: {
            /** @description Its given name, or what it is made of. */
            name: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description Can be sent back as a side. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
            /** @description The score. */
            score: components["schemas"]["Estimate"];
            /** @description A complete match input at these prices: if it won any, a win. */
            example: {
                [key: string]: unknown;
            };
            /** @description `example`, with types. Sent with `?typed=true`. */
            typedExample?: components["schemas"]["TypedExample"];
            /** @description How often to field it, from 0 to 1. The shares add up to 1. */
            share: number;
        };
        /** @description A team, with its score against the mix on fresh seeds. */
        PricedTeam: {
            /** @description Its given name, or what it is made of. */
            name: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description Can be sent back as a side. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
            /** @description The score. */
            score: components["schemas"]["Estimate"];
            /** @description A complete match input at these prices: if it won any, a win. */
            example: {
                [key: string]: unknown;
            };
            /** @description `example`, with types. Sent with `?typed=true`. */
            typedExample?: components["schemas"]["TypedExample"];
        };
        /** @description How one class fares at one budget and one list of prices. */
        PricedClass: {
            /** @description A built-in class's name, or a saved class's id. */
            class: string;
            /** @description What to call it. */
            name: string;
            /** @description Of one member. */
            cost: number;
            /** @description PLACED if its best team scores at least 0.45 against the mix, and OUTCLASSED if less. But CARRIED if that team loses less than 0.05 without it, FLOODS if it is over 75% of the members of every good team, and NO_TEAM if no team spends 15% of the gold on it. One of PLACED, FLOODS, CARRIED, OUTCLASSED, NO_TEAM. */
            standing: string;
            /** @description The best team found that spends at least 15% of the gold on it. Null if none does. */
            team?: components["schemas"]["PricedTeam"] | (never | null);
            /** @description How many of this class the team has. */
            members: number;
            /** @description How many members the team has in all. */
            teamSize: number;
            /** @description The team's score once those members are taken out. Null if that leaves nobody. */
            scoreWithout?: components["schemas"]["Estimate"] | (never | null);
            /** @description Its share of a team's members, on average over the mix. */
            mixShare: number;
        };
        /** @description The equilibrium and the classes, at one budget and one list of prices. */
        PricedField: {
            /** @description What was measured. Can be sent back as `rules`. */
            rules: {
                [key: string]: unknown;
            };
            /** @description The game's id, `rpg`. */
            game: string;
            /** @description `rules`, with types. Sent with `?typed=true`. */
            typedRules?: components["schemas"]["TypedRules"];
            /** @description A complete search input, which finds this equilibrium afresh. */
            equilibriumSearch: {
                [key: string]: unknown;
            };
            /** @description The teams that the gold buys. */
            spaceSize: number;
            /** @description The classes that are PLACED. */
            places: number;
            /** @description The equilibrium. The largest share comes first. */
            mix: components["schemas"]["PricedMixMember"][];
            /** @description The best reply to the mix that was found, which may be a member. The further it is over a half, the rougher the mix is. */
            counter: components["schemas"]["PricedTeam"];
            /** @description In the pool's order. */
            classes: components["schemas"]["PricedClass"][];
        };
        /** @description One budget, at the given prices and at the proposed ones. */
        PricedBudget: {
            /** @description The budget. */
            gold: number;
            /** @description At the given prices. The same as `after` if they are kept. */
            before: components["schemas"]["PricedField"];
            /** @description At the proposed prices. */
            after: components["schemas"]["PricedField"];
        };
        /** @description A quick look at another cost for one class, at the budget where it does best. */
        TriedCost: {
            /** @description Every other class costs what is proposed. */
            cost: number;
            /** @description PLACED if its best team scores at least 0.45 against the mix, and OUTCLASSED if less. But CARRIED if that team loses less than 0.05 without it, FLOODS if it is over 75% of the members of every good team, and NO_TEAM if no team spends 15% of the gold on it. One of PLACED, FLOODS, CARRIED, OUTCLASSED, NO_TEAM. */
            standing: string;
            /** @description Its best team's, from a few hundred matches. Null without a team. */
            score?: number | null;
            /** @description The classes that are then PLACED, of all. */
            places: number;
        };
        /** @description A class that has a place at no budget, at the proposed prices. */
        UnplacedClass: {
            /** @description A built-in class's name, or a saved class's id. */
            class: string;
            /** @description What to call it. */
            name: string;
            /** @description Whether it has none at any cost that was tried either. */
            isBeyondSaving: boolean;
            /** @description The cheapest first. */
            tried: components["schemas"]["TriedCost"][];
            /** @description What was tried and what came of it, for a person to read. */
            summary: string;
        };
        /** @description What each class should cost, so that each has a place in a good team. */
        Prices: {
            /** @description The answer, for a person to read. */
            summary: string;
            /** @description The given rules with the proposed costs in `classOverrides`, and the first budget as `gold`. Can be sent back as `rules`. */
            rules: {
                [key: string]: unknown;
            };
            /** @description The game's id, `rpg`. */
            game: string;
            /** @description `rules`, with types. Sent with `?typed=true`. */
            typedRules?: components["schemas"]["TypedRules"];
            /** @description In the pool's order. */
            costs: components["schemas"]["ProposedCost"][];
            /** @description Every cost that was tried is a multiple of this. */
            step: number;
            /** @description The least that a class was allowed to cost. */
            minCost: number;
            /** @description The most that a class was allowed to cost. */
            maxCost: number;
            /** @description In the order in which they were given. */
            budgets: components["schemas"]["PricedBudget"][];
            /** @description Empty if every class has a place at some budget. */
            unplaced: components["schemas"]["UnplacedClass"][];
        };
        /** @description The best builds, and what they have in common. */
        SearchFindings: {
            /** @description The builds that there are to choose from. */
            spaceSize: number;
            /** @description The builds that were tried. */
            candidates: number;
            /** @description Whether every build met every opponent. */
            exhaustive: boolean;
            /** @description The matches that were played. */
            trials: number;
            /** @description Best first. For an equilibrium, by their scores against its mix. */
            ranking: components["schemas"]["RankedEntrant"][];
            /** @description By parameter, and then best first. */
            traits: components["schemas"]["SearchTrait"][];
            /** @description The legal mix of an arena's most successful values, which may equal one of its bots. Null without an arena. */
            megaBot?: components["schemas"]["SearchContender"] | (never | null);
            /** @description Null unless the goal is EQUILIBRIUM. */
            equilibrium?: components["schemas"]["Equilibrium"] | (never | null);
            /** @description Null unless the goal is PRICES, which leaves `ranking` and `traits` empty. */
            prices?: components["schemas"]["Prices"] | (never | null);
        };
        /** @description The findings at one value of a sweep. */
        SearchSweepPoint: {
            /** @description The value. */
            value: string | number | boolean;
            /** @description The findings with that value. */
            result: components["schemas"]["SearchFindings"];
        };
        /** @description The findings for the input as it was given. */
        SearchResult: {
            /** @description The builds that there are to choose from. */
            spaceSize: number;
            /** @description The builds that were tried. */
            candidates: number;
            /** @description Whether every build met every opponent. */
            exhaustive: boolean;
            /** @description The matches that were played. */
            trials: number;
            /** @description Best first. For an equilibrium, by their scores against its mix. */
            ranking: components["schemas"]["RankedEntrant"][];
            /** @description By parameter, and then best first. */
            traits: components["schemas"]["SearchTrait"][];
            /** @description The legal mix of an arena's most successful values, which may equal one of its bots. Null without an arena. */
            megaBot?: components["schemas"]["SearchContender"] | (never | null);
            /** @description Null unless the goal is EQUILIBRIUM. */
            equilibrium?: components["schemas"]["Equilibrium"] | (never | null);
            /** @description Null unless the goal is PRICES, which leaves `ranking` and `traits` empty. */
            prices?: components["schemas"]["Prices"] | (never | null);
            /** @description One for each value, in order. Null without a sweep. */
            sweep?: components["schemas"]["SearchSweepPoint"][] | null;
        };
        /** @description The answer to "what is best?", from many silent matches. */
        Search: {
            /** @description Its id. */
            id: string;
            /** @description `match`, `experiment`, `search` or `tournament`. */
            kind: string;
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description The version of the rules, fixed at submission. */
            rulesVersion: number;
            /** @description Where it is in its life. */
            status: components["schemas"]["RunStatus"];
            /** @description With the entrants and rules, this decides everything. */
            seed: string;
            /** @description The share that is done, from 0 to 1. */
            progress: number;
            /** @description Set when the status is FAILED. */
            error?: components["schemas"]["RunError"] | (never | null);
            /** @description The caller's own data, as it was given. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description For a match of a tournament, that tournament. */
            parentId?: string | null;
            /** @description The user that submitted it, if one did. */
            ownerId?: string | null;
            /** @description The league that it is played in, if any. */
            leagueId?: string | null;
            /** @description Where a person can follow it in a browser. */
            viewerUrl: string;
            /**
             * Format: date-time
             * @description When it was submitted.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When a worker first took it up.
             */
            startedAt?: string | null;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finishedAt?: string | null;
            /** @description What it looks for. One of RANKING, EQUILIBRIUM, PRICES. */
            goal: string;
            /** @description The field that the sweep varies. */
            sweepPath?: string | null;
            /** @description What makes it less telling than it looks, for a person to read, such as a sweep that changes nothing. */
            warnings: string[];
            /** @description Null until it has completed. */
            result?: components["schemas"]["SearchResult"] | (never | null);
        };
        /** @description One page of a list of Search items. */
        SearchPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Search"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /**
         * @description Who meets whom in a tournament.
         * @enum {string}
         */
        TournamentFormat: "ROUND_ROBIN" | "SINGLE_ELIMINATION";
        /**
         * @description How entrants are seeded.
         * @enum {string}
         */
        TournamentSeeding: "AS_GIVEN" | "RANDOM" | "RATING";
        /** @description Entrants and rules, for RPG. */
        RpgTournamentInput: {
            /** @description Each is given like a side of a match. */
            entrants: components["schemas"]["RpgSideInput"][];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["RpgRulesInput"] | (never | null);
        };
        /** @description Entrants and rules, for BattleBots. */
        BattleBotsTournamentInput: {
            /** @description Each is given like a side of a match. */
            entrants: components["schemas"]["BattleBotsSideInput"][];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["BattleBotsRulesInput"] | (never | null);
        };
        /** @description Entrants and rules, for Capture the Flag. */
        CaptureTheFlagTournamentInput: {
            /** @description Each is given like a side of a match. */
            entrants: components["schemas"]["CaptureTheFlagSideInput"][];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["CaptureTheFlagRulesInput"] | (never | null);
        };
        /** @description Entrants and rules, for Turbo Tag. */
        TurboTagTournamentInput: {
            /** @description Each is given like a side of a match. */
            entrants: components["schemas"]["TurboTagSideInput"][];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["TurboTagRulesInput"] | (never | null);
        };
        /** @description The game to play, with its entrants and rules. */
        TournamentGameInput: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgTournamentInput"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["BattleBotsTournamentInput"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagTournamentInput"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagTournamentInput"] | (never | null);
        };
        /** @description A tournament to play, of at most 10000 matches. */
        TournamentInput: {
            /** @description Any text. Left out, one is made and returned. */
            seed?: string | null;
            /** @description Your own data, returned with the run. Lists filter by its top-level scalars. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description What to call it. */
            name?: string | null;
            /** @description Who meets whom. */
            format: components["schemas"]["TournamentFormat"];
            /** @description The matches that two entrants play when they meet, with sides alternating. From 1 to 100. Default: 2. */
            matchesPerPairing?: number | null;
            /** @description How to seed the entrants. Default: AS_GIVEN. */
            seeding?: components["schemas"]["TournamentSeeding"] | (never | null);
            /** @description The game, its entrants and its rules. */
            game: components["schemas"]["TournamentGameInput"];
        };
        /** @description An entrant of a tournament, as it was at submission. */
        TournamentEntrant: {
            /** @description Its place in the input's `entrants`, from 0. */
            index: number;
            /** @description Its place in the seeding. The top seed is 1. */
            seeding: number;
            /** @description The saved team or bot, if it was one. */
            id?: string | null;
            /** @description Its name. */
            name: string;
            /** @description Its colour, if it has one. */
            color?: string | null;
            /** @description The built-in play, beneath any program. One of CLASSIC, VETERAN. */
            playbook: string;
            /** @description The program that plays it, if one does. */
            program?: components["schemas"]["ProgramReference"] | (never | null);
            /** @description In a league's final, the member whose entry it is. */
            userId?: string | null;
        };
        /** @description An entrant's line in a tournament's table. */
        Standing: {
            /** @description From 1. Tie-breaks leave no two the same. */
            rank: number;
            /** @description Who it is. */
            entrant: components["schemas"]["TournamentEntrant"];
            /** @description Matches played. */
            played: number;
            /** @description Matches won. */
            won: number;
            /** @description Matches drawn. */
            drawn: number;
            /** @description Matches lost. */
            lost: number;
            /** @description 1 for each match won, and a half for each drawn. */
            points: number;
            /** @description The sum of its scores. */
            scoreFor: number;
            /** @description The sum of its opponents' scores. */
            scoreAgainst: number;
            /** @description Whether it reached the second round of a bracket without playing. */
            hadBye: boolean;
            /** @description In a bracket, the round that put it out. */
            eliminatedInRound?: number | null;
        };
        /**
         * @description How far it has got.
         * @enum {string}
         */
        PairingStatus: "PENDING" | "STARTED" | "COMPLETED";
        /** @description One entrant's part in a pairing. The counts are 0 until it has completed. */
        PairingSide: {
            /** @description Who it is. */
            entrant: components["schemas"]["TournamentEntrant"];
            /** @description The matches that it won. */
            wins: number;
            /** @description The sum of its scores. */
            score: number;
        };
        /** @description Two entrants of a tournament, and the matches between them. */
        Pairing: {
            /** @description From 1. Its matches have this as `pairing` in their metadata. */
            number: number;
            /** @description From 1. */
            round: number;
            /** @description How far it has got. */
            status: components["schemas"]["PairingStatus"];
            /** @description Null until it is known who. */
            first?: components["schemas"]["PairingSide"] | (never | null);
            /** @description Null until it is known who, and for a bye. */
            second?: components["schemas"]["PairingSide"] | (never | null);
            /** @description The matches that were drawn. */
            draws: number;
            /** @description Null until it has completed, or if level in a round robin. */
            winner?: components["schemas"]["TournamentEntrant"] | (never | null);
            /** @description What made the winner. One of WINS, SCORE, SEEDING, BYE. */
            decidedBy?: string | null;
        };
        /** @description One round of a bracket. */
        BracketRound: {
            /** @description From 1. The last is the final. */
            round: number;
            /** @description From top to bottom. The winners of each two meet in the next round. */
            pairings: components["schemas"]["Pairing"][];
        };
        /** @description How a tournament ended. */
        TournamentResult: {
            /** @description The first in the standings. */
            winner: components["schemas"]["TournamentEntrant"];
            /** @description The final table, best first. */
            standings: components["schemas"]["Standing"][];
        };
        /** @description Rounds of matches among several entrants. */
        Tournament: {
            /** @description Its id. */
            id: string;
            /** @description `match`, `experiment`, `search` or `tournament`. */
            kind: string;
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description The version of the rules, fixed at submission. */
            rulesVersion: number;
            /** @description Where it is in its life. */
            status: components["schemas"]["RunStatus"];
            /** @description With the entrants and rules, this decides everything. */
            seed: string;
            /** @description The share that is done, from 0 to 1. */
            progress: number;
            /** @description Set when the status is FAILED. */
            error?: components["schemas"]["RunError"] | (never | null);
            /** @description The caller's own data, as it was given. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description For a match of a tournament, that tournament. */
            parentId?: string | null;
            /** @description The user that submitted it, if one did. */
            ownerId?: string | null;
            /** @description The league that it is played in, if any. */
            leagueId?: string | null;
            /** @description Where a person can follow it in a browser. */
            viewerUrl: string;
            /**
             * Format: date-time
             * @description When it was submitted.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When a worker first took it up.
             */
            startedAt?: string | null;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finishedAt?: string | null;
            /** @description Its name, if it was given one. */
            name?: string | null;
            /** @description Who meets whom. */
            format: components["schemas"]["TournamentFormat"];
            /** @description How the entrants were seeded. */
            seeding: components["schemas"]["TournamentSeeding"];
            /** @description The matches that two entrants play when they meet. */
            matchesPerPairing: number;
            /** @description The matches that it has in all. */
            totalMatches: number;
            /** @description The rounds that it has in all. */
            totalRounds: number;
            /** @description The rounds that the standings and pairings count so far. */
            completedRounds: number;
            /** @description Whether any two of its entrants can play a rated match. */
            rated: boolean;
            /** @description In the order in which they were given. */
            entrants: components["schemas"]["TournamentEntrant"][];
            /** @description The table after the completed rounds, best first. */
            standings: components["schemas"]["Standing"][];
            /** @description Every round, played or not. Null for a round robin. */
            bracket?: components["schemas"]["BracketRound"][] | null;
            /** @description Null until it has completed. */
            result?: components["schemas"]["TournamentResult"] | (never | null);
        };
        /** @description One page of a list of Tournament items. */
        TournamentPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Tournament"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description One page of a list of Pairing items. */
        PairingPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Pairing"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description A user, as other users and links see it. */
        PublicUser: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
        };
        /** @description A Bradley–Terry rating. The average is 1500, and 400 more is odds of 10 to 1. */
        Rating: {
            /** @description The most probable value. */
            estimate: number;
            /** @description Its standard error. */
            deviation: number;
            /** @description The lower end of the 95% interval. */
            low: number;
            /** @description The upper end of the 95% interval. */
            high: number;
        };
        /** @description How a saved entrant has fared. Deleting a match does not change it. */
        EntrantRecord: {
            /** @description The sum of the other three. */
            played: number;
            /** @description Matches won. */
            won: number;
            /** @description Matches lost. */
            lost: number;
            /** @description Matches drawn. */
            drawn: number;
        };
        /** @description A saved team's or bot's line on a leaderboard. */
        LeaderboardEntry: {
            /** @description Whom it is ranked among, such as `1200 gold`. Null in a game with one ranking. */
            division?: string | null;
            /** @description From 1, within its division. Equal ratings share a rank. */
            rank: number;
            /** @description The saved team or bot. */
            id: string;
            /** @description Its name now. */
            name: string;
            /** @description Its colour, if it has one. */
            color?: string | null;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description How strong it is. */
            rating: components["schemas"]["Rating"];
            /** @description All its matches. */
            record: components["schemas"]["EntrantRecord"];
            /** @description Its rated matches. */
            ratedRecord: components["schemas"]["EntrantRecord"];
        };
        /** @description One page of a list of LeaderboardEntry items. */
        LeaderboardEntryPage: {
            /** @description The items of this page. */
            items: components["schemas"]["LeaderboardEntry"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description The rules of a league, for RPG. */
        RpgLeagueInput: {
            /** @description Those that differ from the game's `leagueRules`. */
            rules?: components["schemas"]["RpgRulesInput"] | (never | null);
            /** @description The built-in play of every entry, beneath its program. With ANY, each chooses. One of CLASSIC, VETERAN, ANY. Default: CLASSIC. */
            playbook?: string | null;
        };
        /** @description The rules of a league, for BattleBots. */
        BattleBotsLeagueInput: {
            /** @description Those that differ from the game's `leagueRules`. */
            rules?: components["schemas"]["BattleBotsRulesInput"] | (never | null);
            /** @description The built-in play of every entry, beneath its program. With ANY, each chooses. One of CLASSIC, VETERAN, ANY. Default: CLASSIC. */
            playbook?: string | null;
        };
        /** @description The rules of a league, for Capture the Flag. */
        CaptureTheFlagLeagueInput: {
            /** @description Those that differ from the game's `leagueRules`. */
            rules?: components["schemas"]["CaptureTheFlagRulesInput"] | (never | null);
            /** @description The built-in play of every entry, beneath its program. With ANY, each chooses. One of CLASSIC, VETERAN, ANY. Default: CLASSIC. */
            playbook?: string | null;
        };
        /** @description The rules of a league, for Turbo Tag. */
        TurboTagLeagueInput: {
            /** @description Those that differ from the game's `leagueRules`. */
            rules?: components["schemas"]["TurboTagRulesInput"] | (never | null);
            /** @description The built-in play of every entry, beneath its program. With ANY, each chooses. One of CLASSIC, VETERAN, ANY. Default: CLASSIC. */
            playbook?: string | null;
        };
        /** @description The game to play, with its rules. */
        LeagueGameInput: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgLeagueInput"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["BattleBotsLeagueInput"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagLeagueInput"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagLeagueInput"] | (never | null);
        };
        /** @description A new league. */
        CreateLeagueInput: {
            /** @description What to call it. */
            name: string;
            /** @description The game, its rules and its playbook, which cannot be changed later. */
            game: components["schemas"]["LeagueGameInput"];
            /**
             * Format: date-time
             * @description No entry is accepted before this time.
             */
            opensAt?: string | null;
            /**
             * Format: date-time
             * @description No entry is accepted from this time on, and the final follows.
             */
            closesAt?: string | null;
            /** @description How many people a join code admits. From 1 to 5000. Default: 100. */
            joinLimit?: number | null;
            /** @description Who meets whom in the final. Default: SINGLE_ELIMINATION. */
            finalFormat?: components["schemas"]["TournamentFormat"] | (never | null);
            /** @description The most entries in the final, from the top of the ladder. 0 for no final. From 0 to 64. Default: 64. */
            finalSize?: number | null;
            /** @description The matches that two entries play when they meet in the final. From 1 to 100. Default: 2. */
            finalMatchesPerPairing?: number | null;
            /** @description Your own data, which members and links can read too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * @description Where a league is in its life.
         * @enum {string}
         */
        LeagueStatus: "SCHEDULED" | "OPEN" | "CLOSED" | "COMPLETED";
        /**
         * @description What became of an entry.
         * @enum {string}
         */
        LeagueEntryStatus: "LIVE" | "REPLACED" | "REFUSED";
        /** @description One thing that is wrong with an input. */
        Fault: {
            /** @description Where it is, such as `game.rpg.home.members[0].class`. Empty for the whole input. */
            path: string;
            /** @description What is wrong. */
            message: string;
            /** @description For a program's source, the line, from 1. */
            line?: number | null;
            /** @description For a program's source, the column, from 1. */
            column?: number | null;
        };
        /** @description A member's side, as it was when it was entered. */
        LeagueEntry: {
            /** @description Its id. */
            id: string;
            /** @description Its league. */
            leagueId: string;
            /** @description Its member. */
            userId: string;
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description What became of it. */
            status: components["schemas"]["LeagueEntryStatus"];
            /** @description Counts the member's accepted entries, from 1. Null if it was refused. */
            revision?: number | null;
            /** @description What matches call it. */
            name: string;
            /** @description Its colour, if it has one. */
            color?: string | null;
            /** @description The program that plays it, if one does. */
            program?: components["schemas"]["ProgramReference"] | (never | null);
            /** @description The side, spelt out as it could be given in place. If refused, as it was sent. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
            /** @description Why it was refused. Empty if it was accepted. */
            faults: components["schemas"]["Fault"][];
            /**
             * Format: date-time
             * @description When it was entered.
             */
            createdAt: string;
        };
        /** @description A live entry's line on the ladder. */
        LeagueStanding: {
            /** @description From 1. Equal ratings share a rank, and entries yet to play share the last. */
            rank: number;
            /** @description Whether another entry has the same rank. */
            isTied: boolean;
            /** @description Who it is. */
            user: components["schemas"]["PublicUser"];
            /** @description Its name, with a number if an earlier member has the same: `Sam (2)`. */
            displayName: string;
            /** @description Its place in the final, once the league has completed. */
            finalPlace?: number | null;
            /** @description The entry. */
            entryId: string;
            /** @description What matches call the entry. */
            entryName: string;
            /** @description The entry's colour, if it has one. */
            color?: string | null;
            /** @description Which of the member's entries it is, from 1. */
            revision: number;
            /** @description How strong this entry is. */
            rating: components["schemas"]["Rating"];
            /** @description This entry's ladder matches. */
            record: components["schemas"]["EntrantRecord"];
        };
        /** @description Members' entries under one set of rules, with a ladder and a final. */
        League: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description Where it is in its life. */
            status: components["schemas"]["LeagueStatus"];
            /** @description The game's `leagueRules` with the given ones over them, as a match takes rules. */
            rules: {
                [key: string]: unknown;
            };
            /** @description The built-in play of every entry, beneath its program. With ANY, each chooses. One of CLASSIC, VETERAN, ANY. */
            playbook: string;
            /**
             * Format: date-time
             * @description No entry is accepted before this time.
             */
            opensAt?: string | null;
            /**
             * Format: date-time
             * @description No entry is accepted from this time on, and the final follows.
             */
            closesAt?: string | null;
            /** @description The ladder matches that are still to count. 0 once it has settled. */
            pendingMatches: number;
            /** @description Its members. */
            memberCount: number;
            /** @description Its members that have a live entry. */
            entryCount: number;
            /** @description Who meets whom in the final. */
            finalFormat: components["schemas"]["TournamentFormat"];
            /** @description The most entries in the final, from the top of the ladder. 0 for no final. */
            finalSize: number;
            /** @description The matches that two entries play when they meet in the final. */
            finalMatchesPerPairing: number;
            /** @description The tournament that is its final, once that has begun. */
            finalId?: string | null;
            /** @description The status of that tournament. */
            finalStatus?: components["schemas"]["RunStatus"] | (never | null);
            /** @description What people join with. Null while joining is off. Null without MANAGE. */
            joinCode?: string | null;
            /** @description The arena's page for joining with that code. Null without MANAGE. */
            joinUrl?: string | null;
            /** @description How many people a join code admits. Null without MANAGE. */
            joinLimit?: number | null;
            /** @description How many the latest code has admitted. Null without MANAGE. */
            joinCount?: number | null;
            /** @description For a user, its live entry. */
            ownEntry?: components["schemas"]["LeagueEntry"] | (never | null);
            /** @description For a user, its live entry's line. */
            ownStanding?: components["schemas"]["LeagueStanding"] | (never | null);
            /** @description Your own data, which members and links can read too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description Where a person can follow it in a browser. */
            viewerUrl: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When its settings or its status last changed.
             */
            updatedAt: string;
        };
        /** @description One page of a list of League items. */
        LeaguePage: {
            /** @description The items of this page. */
            items: components["schemas"]["League"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to a league. What is left out stays, and null removes a value. */
        UpdateLeagueInput: {
            /** @description What to call it. */
            name?: string | null;
            /**
             * Format: date-time
             * @description No entry is accepted before this time.
             */
            opensAt?: string | null;
            /**
             * Format: date-time
             * @description No entry is accepted from this time on, and the final follows. A time to come, or null, reopens a closed league and sets its final aside.
             */
            closesAt?: string | null;
            /** @description How many people a join code admits. From 1 to 5000. */
            joinLimit?: number | null;
            /** @description Who meets whom in the final. */
            finalFormat?: components["schemas"]["TournamentFormat"] | (never | null);
            /** @description The most entries in the final, from the top of the ladder. 0 for no final. From 0 to 64. */
            finalSize?: number | null;
            /** @description The matches that two entries play when they meet in the final. From 1 to 100. */
            finalMatchesPerPairing?: number | null;
            /** @description Your own data, which members and links can read too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A link that reads one league. It is shown only this once. */
        LeagueShare: {
            /** @description The league. */
            leagueId: string;
            /** @description Send it as `?token=…`, or in place of a key. */
            token: string;
            /** @description Where a person can follow the league in a browser. */
            url: string;
        };
        /** @description How far a league is shared. */
        LeagueSharing: {
            /** @description The league. */
            leagueId: string;
            /** @description The links to it that have not been revoked. */
            liveLinks: number;
        };
        /** @description A request to join a league by its code. */
        JoinLeagueInput: {
            /** @description The league's code. Letter case, spaces and dashes do not matter. */
            joinCode: string;
            /** @description The new user's name. Not read if a user of the league's workspace sends this. */
            name?: string | null;
        };
        /** @description A person inside a workspace, such as a visitor of a site or a student. */
        User: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description What your own site or school knows the person by. No other user sees it. */
            externalId?: string | null;
            /** @description Your own data about the user, which the user can read too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last changed.
             */
            updatedAt: string;
        };
        /** @description A user who has joined a league. */
        LeagueAdmission: {
            /** @description The league. */
            leagueId: string;
            /** @description The member. */
            user: components["schemas"]["User"];
            /** @description The new user's token, shown only this once. Null for one who was signed in. */
            token?: string | null;
            /**
             * Format: date-time
             * @description When that token stops working.
             */
            expiresAt?: string | null;
        };
        /** @description Users to add to a league. */
        AddLeagueMembersInput: {
            /** @description Their ids. One that is a member already stays as it is. */
            userIds: string[];
        };
        /** @description A user in a league, as its organiser sees it. */
        LeagueMember: {
            /** @description Who it is. */
            user: components["schemas"]["PublicUser"];
            /** @description Its name, with a number if an earlier member has the same: `Sam (2)`. */
            displayName: string;
            /** @description Its place in the final, once the league has completed. */
            finalPlace?: number | null;
            /** @description What your own site or school knows the person by. No other user sees it. */
            externalId?: string | null;
            /**
             * Format: date-time
             * @description When it became a member.
             */
            joinedAt: string;
            /** @description Its live entry, if it has one. */
            entry?: components["schemas"]["LeagueEntry"] | (never | null);
            /** @description Its latest try, if that was refused. */
            lastRefusal?: components["schemas"]["LeagueEntry"] | (never | null);
            /** @description The ladder matches in which its live entry's program failed. */
            forfeits: number;
            /** @description The latest of those matches. */
            lastForfeitMatchId?: string | null;
        };
        /** @description One page of a list of LeagueMember items. */
        LeagueMemberPage: {
            /** @description The items of this page. */
            items: components["schemas"]["LeagueMember"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description One page of a list of LeagueStanding items. */
        LeagueStandingPage: {
            /** @description The items of this page. */
            items: components["schemas"]["LeagueStanding"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description What a join code tells of its league. */
        LeagueInvitation: {
            /** @description The league. */
            leagueId: string;
            /** @description Its name. */
            name: string;
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description Where it is in its life. */
            status: components["schemas"]["LeagueStatus"];
            /** @description True if the code admits no one more. */
            isFull: boolean;
        };
        /** @description A side to enter, for RPG. */
        RpgLeagueEntryInput: {
            /** @description The side, saved or given in place. */
            entrant: components["schemas"]["RpgSideInput"];
        };
        /** @description A side to enter, for BattleBots. */
        BattleBotsLeagueEntryInput: {
            /** @description The side, saved or given in place. */
            entrant: components["schemas"]["BattleBotsSideInput"];
        };
        /** @description A side to enter, for Capture the Flag. */
        CaptureTheFlagLeagueEntryInput: {
            /** @description The side, saved or given in place. */
            entrant: components["schemas"]["CaptureTheFlagSideInput"];
        };
        /** @description A side to enter, for Turbo Tag. */
        TurboTagLeagueEntryInput: {
            /** @description The side, saved or given in place. */
            entrant: components["schemas"]["TurboTagSideInput"];
        };
        /** @description The league's game, with the side to enter. */
        LeagueEntryGameInput: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgLeagueEntryInput"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["BattleBotsLeagueEntryInput"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagLeagueEntryInput"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagLeagueEntryInput"] | (never | null);
        };
        /** @description An entry for a league. */
        LeagueEntryInput: {
            /** @description The game and the side. */
            game: components["schemas"]["LeagueEntryGameInput"];
            /** @description With MANAGE, the member to enter for. */
            userId?: string | null;
        };
        /** @description One page of a list of LeagueEntry items. */
        LeagueEntryPage: {
            /** @description The items of this page. */
            items: components["schemas"]["LeagueEntry"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description The code of an entry's program. */
        LeagueEntrySource: {
            /** @description What it is written in. One of javascript, typescript, python. */
            language: string;
            /** @description The code, as it was entered. */
            source: string;
        };
        /** @description A match against another member's entry. */
        ChallengeInput: {
            /** @description The id of the other member, as a user. */
            opponentId: string;
        };
        /** @description A class list, as `text` or as `base64`. */
        ImportUsersInput: {
            /** @description A league of which they all become members. */
            leagueId?: string | null;
            /** @description How long it holds: 30 days unless given, and 366 at the most. From 1 to 31622400. Default: 2592000. */
            expiresInSeconds?: number | null;
            /** @description Checks the sheet and tells what it would do, but stores nothing. Default: false. */
            dryRun?: boolean | null;
            /** @description The encoding of a CSV file's bytes, such as `windows-1250`. */
            charset?: string | null;
            /** @description The worksheet of an .xlsx file. Left out, the first with headings. */
            worksheet?: string | null;
            /** @description The sheet. */
            text?: string | null;
            /** @description The bytes of an .xlsx or CSV file. */
            base64?: string | null;
        };
        /**
         * @description What became of it.
         * @enum {string}
         */
        UserImportAction: "CREATED" | "UPDATED" | "UNCHANGED";
        /** @description One person of a class list. */
        ImportedUser: {
            /** @description The line of the file. */
            row: number;
            /** @description What became of it. */
            action: components["schemas"]["UserImportAction"];
            /** @description The user's id. Null for a new one in a dry run. */
            userId?: string | null;
            /** @description The user's name. */
            name: string;
            /** @description The user's external id. */
            externalId?: string | null;
            /** @description A new token, shown only this once. Null in a dry run. */
            token?: string | null;
            /** @description A link that signs the user in with that token. */
            url?: string | null;
            /**
             * Format: date-time
             * @description When the token stops working.
             */
            expiresAt?: string | null;
        };
        /** @description What the import of a class list did, or in a dry run would do. */
        UserImport: {
            /** @description If true, nothing was stored. */
            dryRun: boolean;
            /** @description The users that are new. */
            created: number;
            /** @description The users that changed. */
            updated: number;
            /** @description The users that were there just so already. */
            unchanged: number;
            /** @description In the order of the list. */
            users: components["schemas"]["ImportedUser"][];
            /** @description What did not stop the import, but may not be what you meant. */
            warnings: string[];
        };
        /** @description The rules that the side must meet. */
        RpgRandomEntrantInput: {
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["RpgRulesInput"] | (never | null);
        };
        /** @description The rules that the side must meet. */
        BattleBotsRandomEntrantInput: {
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["BattleBotsRulesInput"] | (never | null);
        };
        /** @description The rules that the side must meet. */
        CaptureTheFlagRandomEntrantInput: {
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["CaptureTheFlagRulesInput"] | (never | null);
        };
        /** @description The rules that the side must meet. */
        TurboTagRandomEntrantInput: {
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["TurboTagRulesInput"] | (never | null);
        };
        /** @description The game to draw a side for. */
        RandomEntrantGameInput: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgRandomEntrantInput"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["BattleBotsRandomEntrantInput"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagRandomEntrantInput"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagRandomEntrantInput"] | (never | null);
        };
        /** @description A request for a random side. */
        RandomEntrantInput: {
            /** @description Any text. Left out, one is made and returned. */
            seed?: string | null;
            /** @description The game and its rules. */
            game: components["schemas"]["RandomEntrantGameInput"];
        };
        /** @description A side that was drawn from a seed. */
        RandomEntrant: {
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description The gold that it costs, in a game with gold. */
            cost?: number | null;
            /** @description The points that it spends, in a game with points. */
            points?: number | null;
            /** @description The same seed and rules give the same side. */
            seed: string;
            /** @description The side, which can be sent back as `home` or `away`. */
            entrant: {
                [key: string]: unknown;
            };
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"];
        };
        /** @description A side, and the rules that it must meet. */
        RpgValidateEntrantInput: {
            /** @description The side, saved or given in place. */
            entrant: components["schemas"]["RpgSideInput"];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["RpgRulesInput"] | (never | null);
        };
        /** @description A side, and the rules that it must meet. */
        BattleBotsValidateEntrantInput: {
            /** @description The side, saved or given in place. */
            entrant: components["schemas"]["BattleBotsSideInput"];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["BattleBotsRulesInput"] | (never | null);
        };
        /** @description A side, and the rules that it must meet. */
        CaptureTheFlagValidateEntrantInput: {
            /** @description The side, saved or given in place. */
            entrant: components["schemas"]["CaptureTheFlagSideInput"];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["CaptureTheFlagRulesInput"] | (never | null);
        };
        /** @description A side, and the rules that it must meet. */
        TurboTagValidateEntrantInput: {
            /** @description The side, saved or given in place. */
            entrant: components["schemas"]["TurboTagSideInput"];
            /** @description The rules that differ from the defaults. */
            rules?: components["schemas"]["TurboTagRulesInput"] | (never | null);
        };
        /** @description The game to check a side for. */
        ValidateEntrantGameInput: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgValidateEntrantInput"] | (never | null);
            /** @description For BattleBots. */
            battleBots?: components["schemas"]["BattleBotsValidateEntrantInput"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagValidateEntrantInput"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagValidateEntrantInput"] | (never | null);
        };
        /** @description A request to check a side without playing it. */
        ValidateEntrantInput: {
            /** @description The game, the side and the rules. */
            game: components["schemas"]["ValidateEntrantGameInput"];
        };
        /** @description Whether a side can play, and what it spends. */
        EntrantValidation: {
            /** @description The game's id, such as `rpg`. */
            game: string;
            /** @description The gold that it costs, in a game with gold. */
            cost?: number | null;
            /** @description The points that it spends, in a game with points. */
            points?: number | null;
            /** @description True when there are no faults. */
            valid: boolean;
            /** @description What keeps it from playing. */
            faults: components["schemas"]["Fault"][];
            /** @description The side spelt out, as it could be given in place. Null if it cannot be read. */
            entrant?: {
                [key: string]: unknown;
            } | null;
            /** @description `entrant`, with types. Sent with `?typed=true`. */
            typedEntrant?: components["schemas"]["TypedEntrant"] | (never | null);
        };
        /** @description A new program. */
        CreateProgramInput: {
            /** @description Its name. */
            name: string;
            /** @description The game that it plays. One of rpg, battleBots, captureTheFlag, turboTag. */
            game: string;
            /** @description What it is written in. One of javascript, typescript, python. */
            language: string;
            /** @description One file that defines `decide(sight)`. */
            source: string;
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A saved program. */
        Program: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description From 1. Each change of its source or language adds one. */
            revision: number;
            /** @description What it is written in. One of javascript, typescript, python. */
            language: string;
            /** @description The SHA-256 of its language, a line feed and its source. */
            hash: string;
            /** @description One file that defines `decide(sight)`. Null for all but its owner and the scope MANAGE. */
            source?: string | null;
        };
        /** @description A request to check a source without saving it. */
        ValidateProgramInput: {
            /** @description The game that it plays. One of rpg, battleBots, captureTheFlag, turboTag. */
            game: string;
            /** @description What it is written in. One of javascript, typescript, python. */
            language: string;
            /** @description One file that defines `decide(sight)`. */
            source: string;
        };
        /** @description Whether a source can play. */
        ProgramValidation: {
            /** @description True when there are no errors. */
            valid: boolean;
            /** @description Why it does not parse, or that it defines no `decide`. */
            errors: components["schemas"]["Fault"][];
        };
        /** @description A saved program, without its source. */
        ProgramSummary: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description From 1. Each change of its source or language adds one. */
            revision: number;
            /** @description What it is written in. One of javascript, typescript, python. */
            language: string;
            /** @description The SHA-256 of its language, a line feed and its source. */
            hash: string;
        };
        /** @description One page of a list of Program items. */
        ProgramPage: {
            /** @description The items of this page. */
            items: components["schemas"]["ProgramSummary"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description A kept revision of a program, without its source. */
        ProgramRevisionSummary: {
            /** @description The program. */
            programId: string;
            /** @description Its number, from 1. */
            revision: number;
            /** @description What it is written in. One of javascript, typescript, python. */
            language: string;
            /** @description The SHA-256 of its language, a line feed and its source. */
            hash: string;
            /**
             * Format: date-time
             * @description When it was saved.
             */
            createdAt: string;
        };
        /** @description One page of a list of ProgramRevision items. */
        ProgramRevisionPage: {
            /** @description The items of this page. */
            items: components["schemas"]["ProgramRevisionSummary"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to a program. What is left out stays. */
        UpdateProgramInput: {
            /** @description A new name. */
            name?: string | null;
            /** @description Another language, which makes a new revision. One of javascript, typescript, python. */
            language?: string | null;
            /** @description Another source, which makes a new revision. */
            source?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. It is replaced whole, and null removes it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description The roster of an RPG team. */
        RpgRosterInput: {
            /** @description The members, in order. */
            members: components["schemas"]["RpgMemberInput"][];
        };
        /** @description The roster of a Capture the Flag team: `size` or `players`. */
        CaptureTheFlagRosterInput: {
            /** @description So many players in the usual roles, in place of `players`. A match needs at least 6, unless it is a drill. From 0 to 50. */
            size?: number | null;
            /** @description The players, in order. A match needs at least 6, unless it is a drill. */
            players?: components["schemas"]["CaptureTheFlagPlayerInput"][] | null;
        };
        /** @description The roster of a Turbo Tag team: `size` or `players`. */
        TurboTagRosterInput: {
            /** @description This many default players, in place of `players`. From 1 to 9. */
            size?: number | null;
            /** @description The players, in order. */
            players?: components["schemas"]["TurboTagPlayerInput"][] | null;
        };
        /** @description A team's game, and its roster in that game. Exactly one field is not null. */
        TeamGameInput: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgRosterInput"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagRosterInput"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagRosterInput"] | (never | null);
        };
        /** @description A new team. Its size and budget are checked when it plays. */
        CreateTeamInput: {
            /** @description Its name. */
            name: string;
            /** @description A colour to draw it in: a CSS name, or hex. */
            color?: string | null;
            /** @description Its game and roster. */
            game: components["schemas"]["TeamGameInput"];
            /** @description The saved program that plays it, in its latest revision. */
            programId?: string | null;
            /** @description The built-in play, beneath any program. One of CLASSIC, VETERAN. Default: CLASSIC. */
            playbook?: string | null;
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A member of a saved team. */
        RpgMember: {
            /** @description A built-in class's name, in any letter case, or a saved class's id. */
            class?: string | null;
            /** @description A saved character, in place of `class`. */
            characterId?: string | null;
            /** @description Without one, it goes by its character's or its class's name. */
            name?: string | null;
            /** @description Counts under `rules.formation`. Default: FRONT. */
            row?: components["schemas"]["Row"] | (never | null);
        };
        /** @description The roster of an RPG team. */
        RpgRoster: {
            /** @description The members, in order. */
            members: components["schemas"]["RpgMember"][];
        };
        /** @description A player of a saved team. */
        CaptureTheFlagPlayer: {
            /** @description Without one, it goes by its role. */
            name?: string | null;
            /** @description What it does. */
            role: components["schemas"]["CaptureTheFlagRole"];
            /** @description Whether it sprints and tires, under `rules.stamina`. Default: false. */
            sprinter?: boolean | null;
        };
        /** @description The roster of a Capture the Flag team. */
        CaptureTheFlagRoster: {
            /** @description The players, in order. */
            players: components["schemas"]["CaptureTheFlagPlayer"][];
        };
        /** @description A player of a saved Turbo Tag team. */
        TurboTagPlayer: {
            /** @description Without one, it goes by its role. */
            name?: string | null;
            /** @description Left out, its place in the roster decides. */
            role?: components["schemas"]["TurboTagRole"] | (never | null);
            /** @description How fast it runs. Left out, it is 5. From 1 to 10. */
            speed?: number | null;
            /** @description How well it tags, dodges, intercepts and jumps. Left out, it is 5. From 1 to 10. */
            agility?: number | null;
            /** @description How hard and true it throws. Left out, it is 5. From 1 to 10. */
            throwing?: number | null;
        };
        /** @description The roster of a Turbo Tag team. */
        TurboTagRoster: {
            /** @description The players, in order. */
            players: components["schemas"]["TurboTagPlayer"][];
        };
        /** @description A team's roster, under its game's id. It can be sent back as `game`. */
        TeamRoster: {
            /** @description For RPG. */
            rpg?: components["schemas"]["RpgRoster"] | (never | null);
            /** @description For Capture the Flag. */
            captureTheFlag?: components["schemas"]["CaptureTheFlagRoster"] | (never | null);
            /** @description For Turbo Tag. */
            turboTag?: components["schemas"]["TurboTagRoster"] | (never | null);
        };
        /** @description A saved team. */
        Team: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description Its game's id, such as `rpg`. */
            game: string;
            /** @description The colour to draw it in. */
            color?: string | null;
            /** @description Who is in it. */
            roster: components["schemas"]["TeamRoster"];
            /** @description The saved program that plays it, in its latest revision. */
            programId?: string | null;
            /** @description The built-in play, beneath any program. One of CLASSIC, VETERAN. */
            playbook: string;
            /** @description How it has fared. */
            record: components["schemas"]["EntrantRecord"];
        };
        /** @description One page of a list of Team items. */
        TeamPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Team"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to a team. What is left out stays. */
        UpdateTeamInput: {
            /** @description A new name. */
            name?: string | null;
            /** @description A new colour, or null for none. */
            color?: string | null;
            /** @description A whole new roster, in the same game. */
            game?: components["schemas"]["TeamGameInput"] | (never | null);
            /** @description The saved program that plays it, in its latest revision. Null removes it. */
            programId?: string | null;
            /** @description The built-in play, beneath any program. Null goes back to CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. It is replaced whole, and null removes it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A new webhook. */
        CreateWebhookInput: {
            /** @description The http or https URL to post events to. */
            url: string;
            /** @description What to send: a kind of run with `.completed` or `.failed`, such as `match.completed`, or an event of leagues, such as `league.closed`. */
            events: string[];
        };
        /** @description A webhook whose secret was just made. */
        WebhookWithSecret: {
            /** @description Its id. */
            id: string;
            /** @description The http or https URL to post events to. */
            url: string;
            /** @description What to send: a kind of run with `.completed` or `.failed`, such as `match.completed`, or an event of leagues, such as `league.closed`. */
            events: string[];
            /** @description While false, nothing is sent, and new events pass it by. */
            enabled: boolean;
            /** @description `GONE` after an answer of 410, or `REQUESTED`. Null while enabled. */
            disabledReason?: string | null;
            /**
             * Format: date-time
             * @description After an answer of 429, 502, 503 or 504: nothing is sent before this time, and then one delivery at a time. Null again once one succeeds.
             */
            slowedUntil?: string | null;
            /**
             * Format: date-time
             * @description After a rotation, when the old secret stops signing.
             */
            previousSecretExpiresAt?: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it last changed.
             */
            updatedAt: string;
            /** @description What verifies its signatures. It is shown only this once. */
            secret: string;
        };
        /** @description A URL that is told when runs end, and of what happens in leagues. */
        Webhook: {
            /** @description Its id. */
            id: string;
            /** @description The http or https URL to post events to. */
            url: string;
            /** @description What to send: a kind of run with `.completed` or `.failed`, such as `match.completed`, or an event of leagues, such as `league.closed`. */
            events: string[];
            /** @description While false, nothing is sent, and new events pass it by. */
            enabled: boolean;
            /** @description `GONE` after an answer of 410, or `REQUESTED`. Null while enabled. */
            disabledReason?: string | null;
            /**
             * Format: date-time
             * @description After an answer of 429, 502, 503 or 504: nothing is sent before this time, and then one delivery at a time. Null again once one succeeds.
             */
            slowedUntil?: string | null;
            /**
             * Format: date-time
             * @description After a rotation, when the old secret stops signing.
             */
            previousSecretExpiresAt?: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it last changed.
             */
            updatedAt: string;
        };
        /** @description One page of a list of Webhook items. */
        WebhookPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Webhook"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to a webhook. What is left out stays as it is. */
        UpdateWebhookInput: {
            /** @description The http or https URL to post events to. */
            url?: string | null;
            /** @description What to send: a kind of run with `.completed` or `.failed`, such as `match.completed`, or an event of leagues, such as `league.closed`. */
            events?: string[] | null;
            /** @description Switches it on or off. Switching it on also ends a slow-down. */
            enabled?: boolean | null;
        };
        /** @description How to replace a webhook's secret. */
        RotateWebhookSecretInput: {
            /** @description For how many seconds the old secret signs too. From 0 to 604800. Default: 86400. */
            overlapSeconds?: number | null;
        };
        /**
         * @description How far a delivery has got.
         * @enum {string}
         */
        WebhookDeliveryStatus: "PENDING" | "DELIVERED" | "FAILED";
        /** @description One request to a receiver. */
        WebhookAttempt: {
            /**
             * Format: date-time
             * @description When it began.
             */
            startedAt: string;
            /** @description How long it took. Null if the server died during it. */
            durationMilliseconds?: number | null;
            /** @description The HTTP status of the answer, if one came. */
            statusCode?: number | null;
            /** @description Why it failed. Null if it succeeded. */
            error?: string | null;
        };
        /** @description One event for one webhook. */
        WebhookDelivery: {
            /** @description Its id, which every attempt sends as `webhook-id`. */
            id: string;
            /** @description The webhook that it is for. */
            webhookId: string;
            /** @description The run that it is about. Null for a ping and for a league's event. */
            runId?: string | null;
            /** @description The event's type, such as `match.completed`. */
            type: string;
            /** @description How far it has got. */
            status: components["schemas"]["WebhookDeliveryStatus"];
            /** @description The body that is sent. */
            payload: {
                [key: string]: unknown;
            };
            /** @description Its latest 50 attempts, oldest first. */
            attempts: components["schemas"]["WebhookAttempt"][];
            /**
             * Format: date-time
             * @description While it is pending, when it is due.
             */
            nextAttemptAt?: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** @description One page of a list of WebhookDelivery items. */
        WebhookDeliveryPage: {
            /** @description The items of this page. */
            items: components["schemas"]["WebhookDelivery"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description A new RPG character. */
        CreateCharacterInput: {
            /** @description Its name. */
            name: string;
            /** @description A built-in class's name, in any letter case, or a saved class's id. */
            class: string;
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A saved RPG character, which any team can field by `characterId`. */
        Character: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description A built-in class's name, in any letter case, or a saved class's id. */
            class: string;
            /** @description How the sides that it fought on have fared. */
            record: components["schemas"]["EntrantRecord"];
        };
        /** @description One page of a list of Character items. */
        CharacterPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Character"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to a character. What is left out stays. */
        UpdateCharacterInput: {
            /** @description A new name. */
            name?: string | null;
            /** @description A built-in class's name, in any letter case, or a saved class's id. */
            class?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. It is replaced whole, and null removes it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A new class, made of stats and abilities. */
        CreateCharacterClassInput: {
            /** @description Its name. */
            name: string;
            /** @description The gold that one member costs. From 1 to 100000. */
            cost: number;
            /** @description Maximum hit points. From 1 to 1000000. */
            health: number;
            /** @description The damage of a strike or an arrow. From 0 to 1000000. Default: 0. */
            strength?: number | null;
            /** @description Maximum mana, which is also the mana at the start. From 0 to 1000000. Default: 0. */
            mana?: number | null;
            /** @description The damage of a spell. From 0 to 1000000. Default: 0. */
            intelligence?: number | null;
            /** @description Its built-in abilities; `games` explains each. One of STRIKE, SHOOT, SPELL, POISON, SING, BERSERK, KABOOM, RAISE_DEAD. */
            abilities?: string[] | null;
            /** @description Its custom abilities, which are saved ones. */
            abilityIds?: string[] | null;
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description An RPG class that a user defined. Its id goes wherever a class does. */
        CharacterClass: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description The gold that one member costs. From 1 to 100000. */
            cost: number;
            /** @description Maximum hit points. From 1 to 1000000. */
            health: number;
            /** @description The damage of a strike or an arrow. From 0 to 1000000. */
            strength: number;
            /** @description Maximum mana, which is also the mana at the start. From 0 to 1000000. */
            mana: number;
            /** @description The damage of a spell. From 0 to 1000000. */
            intelligence: number;
            /** @description Its built-in abilities; `games` explains each. One of STRIKE, SHOOT, SPELL, POISON, SING, BERSERK, KABOOM, RAISE_DEAD. */
            abilities: string[];
            /** @description Its custom abilities, which are saved ones. */
            abilityIds: string[];
        };
        /** @description One page of a list of CharacterClass items. */
        CharacterClassPage: {
            /** @description The items of this page. */
            items: components["schemas"]["CharacterClass"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to a class. What is left out stays. */
        UpdateCharacterClassInput: {
            /** @description The gold that one member costs. From 1 to 100000. */
            cost?: number | null;
            /** @description Maximum hit points. From 1 to 1000000. */
            health?: number | null;
            /** @description The damage of a strike or an arrow. From 0 to 1000000. */
            strength?: number | null;
            /** @description Maximum mana, which is also the mana at the start. From 0 to 1000000. */
            mana?: number | null;
            /** @description The damage of a spell. From 0 to 1000000. */
            intelligence?: number | null;
            /** @description Its built-in abilities; `games` explains each. One of STRIKE, SHOOT, SPELL, POISON, SING, BERSERK, KABOOM, RAISE_DEAD. */
            abilities?: string[] | null;
            /** @description Its custom abilities, which are saved ones. */
            abilityIds?: string[] | null;
            /** @description A new name. */
            name?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. It is replaced whole, and null removes it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A new RPG ability: a cost, a condition, targets and effects. */
        CreateAbilityInput: {
            /** @description What the play-by-play calls it. */
            name: string;
            /** @description With less mana, the actor meditates instead. From 0 to 1000000. Default: 0. */
            manaCost?: number | null;
            /** @description When it can be used. One of ALWAYS, SELF_HURT, TARGET_HURT, ALLY_DEAD, ALONE, OUTNUMBERED. Default: ALWAYS. */
            condition?: string | null;
            /** @description The percentage of maximum health at or below which SELF_HURT and TARGET_HURT hold. From 1 to 99. Default: 50. */
            healthPercent?: number | null;
            /** @description Whom it acts on. One of SELF, ALLY, ALL_ALLIES, DEAD_ALLY, ENEMY, FRONT_ENEMY, ALL_ENEMIES. */
            target: string;
            /** @description What it does, in order. */
            effects: components["schemas"]["AbilityEffectInput"][];
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description One thing that an ability does. */
        AbilityEffect: {
            /** @description What it does. One of DAMAGE, DRAIN, STUN, WEAKEN, HEAL, SHIELD, BOOST, RAISE. */
            type: string;
            /** @description Points, or with `percentOf` a percentage of at most 1000. For all but STUN. From 1 to 1000000. */
            amount?: number | null;
            /** @description Makes `amount` a percentage of the actor's stat as it is then, or of the receiver's maximum health. One of STRENGTH, INTELLIGENCE, MAX_HEALTH. */
            percentOf?: string | null;
            /** @description What BOOST or WEAKEN changes. One of STRENGTH, INTELLIGENCE. */
            stat?: string | null;
            /** @description For how many of the receiver's turns a BOOST, a WEAKEN or a STUN (at most 3) lasts. From 1 to 100. */
            turns?: number | null;
            /** @description Whether a HEAL, SHIELD or BOOST goes to the actor in place of the targets. */
            onSelf: boolean;
        };
        /** @description An RPG ability that a user defined. Its id goes in a class's `abilityIds`. */
        Ability: {
            /** @description Its id. */
            id: string;
            /** @description What the play-by-play calls it. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description With less mana, the actor meditates instead. From 0 to 1000000. */
            manaCost: number;
            /** @description When it can be used. One of ALWAYS, SELF_HURT, TARGET_HURT, ALLY_DEAD, ALONE, OUTNUMBERED. */
            condition: string;
            /** @description The percentage of maximum health at or below which SELF_HURT and TARGET_HURT hold. From 1 to 99. */
            healthPercent: number;
            /** @description Whom it acts on. One of SELF, ALLY, ALL_ALLIES, DEAD_ALLY, ENEMY, FRONT_ENEMY, ALL_ENEMIES. */
            target: string;
            /** @description What it does, in order. */
            effects: components["schemas"]["AbilityEffect"][];
            /** @description Its fields in a line of English. */
            description: string;
        };
        /** @description One page of a list of Ability items. */
        AbilityPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Ability"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to an ability. What is left out stays, and `effects` is replaced whole. */
        UpdateAbilityInput: {
            /** @description What the play-by-play calls it. */
            name?: string | null;
            /** @description With less mana, the actor meditates instead. From 0 to 1000000. */
            manaCost?: number | null;
            /** @description When it can be used. One of ALWAYS, SELF_HURT, TARGET_HURT, ALLY_DEAD, ALONE, OUTNUMBERED. */
            condition?: string | null;
            /** @description The percentage of maximum health at or below which SELF_HURT and TARGET_HURT hold. From 1 to 99. */
            healthPercent?: number | null;
            /** @description Whom it acts on. One of SELF, ALLY, ALL_ALLIES, DEAD_ALLY, ENEMY, FRONT_ENEMY, ALL_ENEMIES. */
            target?: string | null;
            /** @description What it does, in order. */
            effects?: components["schemas"]["AbilityEffectInput"][] | null;
            /** @description Your own data, which whoever may read the thing reads too. It is replaced whole, and null removes it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A new bot. A part that is left out is the default one. */
        CreateBotInput: {
            /** @description How it drives. A new bot has CHARGE. One of CHARGE, KITE, HOLD. */
            tactic?: string | null;
            /** @description Its chassis, in place. */
            chassis?: components["schemas"]["ChassisInput"] | (never | null);
            /** @description A saved chassis, instead of `chassis`. */
            chassisId?: string | null;
            /** @description Its weapon, in place. */
            weapon?: components["schemas"]["WeaponInput"] | (never | null);
            /** @description A saved weapon, instead of `weapon`. */
            weaponId?: string | null;
            /** @description Its name. */
            name: string;
            /** @description A colour to draw it in: a CSS name, or hex. */
            color?: string | null;
            /** @description The saved program that plays it, in its latest revision. */
            programId?: string | null;
            /** @description The built-in play, beneath any program. One of CLASSIC, VETERAN. Default: CLASSIC. */
            playbook?: string | null;
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A saved chassis, which any number of bots can share. */
        Chassis: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description What it adds to a bot's points. A slow weapon's can be negative. */
            points: number;
            /** @description True if it was given in place and never edited directly. It goes with its last bot. */
            madeInPlace: boolean;
            /** @description A bot is destroyed when this falls below 0. From 1 to 100. */
            health: number;
            /** @description Its size, which costs no points. From 0.25 to 1. */
            radius: number;
        };
        /** @description A saved weapon, which any number of bots can share. */
        Weapon: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description What it adds to a bot's points. A slow weapon's can be negative. */
            points: number;
            /** @description True if it was given in place and never edited directly. It goes with its last bot. */
            madeInPlace: boolean;
            /** @description The health that a hit takes. From 1 to 100. */
            damage: number;
            /** @description How far it reaches, edge to edge. From 1 to 100. */
            range: number;
            /** @description The chance of a hit, in tens. From 20 to 100. */
            accuracyPercent: number;
            /** @description The time between shots. From 1 to 9. */
            rechargeSeconds: number;
        };
        /** @description A saved BattleBot. */
        Bot: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /** @description The user whose it is, if it is any. */
            ownerId?: string | null;
            /** @description That user. */
            owner?: components["schemas"]["PublicUser"] | (never | null);
            /** @description True for another user's, which has only its id, name, game, colour, owner, record and times. */
            withheld: boolean;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last edited.
             */
            updatedAt: string;
            /** @description A colour to draw it in: a CSS name, or hex. */
            color?: string | null;
            /** @description How it drives. One of CHARGE, KITE, HOLD. */
            tactic: string;
            /** @description The saved program that plays it, in its latest revision. */
            programId?: string | null;
            /** @description The built-in play, beneath any program. One of CLASSIC, VETERAN. */
            playbook: string;
            /** @description Its chassis. */
            chassis: components["schemas"]["Chassis"];
            /** @description Its weapon. */
            weapon: components["schemas"]["Weapon"];
            /** @description The points that its parts cost together. */
            points: number;
            /** @description How it has fared. */
            record: components["schemas"]["EntrantRecord"];
            /** @description The duels that it has won. */
            victories: number;
            /** @description The duels that it has lost. */
            defeats: number;
        };
        /** @description One page of a list of Bot items. */
        BotPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Bot"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to a bot. What is left out stays, and no other bot is affected. */
        UpdateBotInput: {
            /** @description How it drives. A new bot has CHARGE. One of CHARGE, KITE, HOLD. */
            tactic?: string | null;
            /** @description Its chassis, in place. */
            chassis?: components["schemas"]["ChassisInput"] | (never | null);
            /** @description A saved chassis, instead of `chassis`. */
            chassisId?: string | null;
            /** @description Its weapon, in place. */
            weapon?: components["schemas"]["WeaponInput"] | (never | null);
            /** @description A saved weapon, instead of `weapon`. */
            weaponId?: string | null;
            /** @description A new name. */
            name?: string | null;
            /** @description A colour to draw it in: a CSS name, or hex. Null removes it. */
            color?: string | null;
            /** @description The saved program that plays it, in its latest revision. Null removes it. */
            programId?: string | null;
            /** @description The built-in play, beneath any program. Null goes back to CLASSIC. One of CLASSIC, VETERAN. */
            playbook?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. It is replaced whole, and null removes it. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description True swaps a chassis that is shared, or saved by itself, for a copy. */
            ownChassis?: boolean | null;
            /** @description True swaps a weapon that is shared, or saved by itself, for a copy. */
            ownWeapon?: boolean | null;
        };
        /** @description A new weapon. */
        CreateWeaponInput: {
            /** @description The health that a hit takes. A new part has 1. From 1 to 100. */
            damage?: number | null;
            /** @description How far it reaches, edge to edge. A new part has 1. From 1 to 100. */
            range?: number | null;
            /** @description The chance of a hit, in tens. A new part has 20. From 20 to 100. */
            accuracyPercent?: number | null;
            /** @description The time between shots. A new part has 1. From 1 to 9. */
            rechargeSeconds?: number | null;
            /** @description Its name. */
            name: string;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
        };
        /** @description One page of a list of Weapon items. */
        WeaponPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Weapon"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description A new chassis. */
        CreateChassisInput: {
            /** @description A bot is destroyed when this falls below 0. A new part has 1. From 1 to 100. */
            health?: number | null;
            /** @description Its size, which costs no points. A new part has 0.5. From 0.25 to 1. */
            radius?: number | null;
            /** @description Its name. */
            name: string;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
        };
        /** @description One page of a list of Chassis items. */
        ChassisPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Chassis"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description What to call a MegaBot. */
        SaveMegaBotInput: {
            /** @description Left out, it is BattleMegaBot. */
            name?: string | null;
            /** @description A colour to draw it in: a CSS name, or hex. */
            color?: string | null;
            /** @description The user whose it is, for good. Left out, a user's own, and otherwise no one's. */
            ownerId?: string | null;
            /** @description Your own data, which whoever may read the thing reads too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * @description What it holds.
         * @enum {string}
         */
        Grant: "READ" | "SUBMIT" | "MANAGE" | "ADMIN" | "USER" | "LINK";
        /** @description What the sender of a request may do. */
        Caller: {
            /** @description What it holds. */
            grants: components["schemas"]["Grant"][];
            /** @description The id of its key, unless that is the admin key or it has none. */
            keyId?: string | null;
        };
        /** @description A new workspace. */
        CreateWorkspaceInput: {
            /** @description Its name. */
            name: string;
        };
        /** @description A space of its own for teams, runs, webhooks and keys. No other can see into it. */
        Workspace: {
            /** @description Its id. */
            id: string;
            /** @description Its name. */
            name: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** @description One page of a list of Workspace items. */
        WorkspacePage: {
            /** @description The items of this page. */
            items: components["schemas"]["Workspace"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /**
         * @description What a key may do in its workspace.
         * @enum {string}
         */
        Scope: "READ" | "SUBMIT" | "MANAGE";
        /** @description A new API key. */
        CreateKeyInput: {
            /** @description What it is for. Default: Key. */
            name?: string | null;
            /** @description What it may do. */
            scopes: components["schemas"]["Scope"][];
            /** @description With the admin key, the workspace to act in. Otherwise, your own. */
            workspaceId?: string | null;
        };
        /** @description An API key that was just made. */
        NewKey: {
            /** @description Its id. */
            id: string;
            /** @description The workspace that it opens. */
            workspaceId: string;
            /** @description What it is for. */
            name: string;
            /** @description What it may do. */
            scopes: components["schemas"]["Scope"][];
            /** @description The last four characters of its secret, to know it by. */
            ending: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt?: string | null;
            /** @description What to send as `Authorization: Bearer …`. It is shown only this once. */
            secret: string;
        };
        /** @description An API key, without its secret. */
        Key: {
            /** @description Its id. */
            id: string;
            /** @description The workspace that it opens. */
            workspaceId: string;
            /** @description What it is for. */
            name: string;
            /** @description What it may do. */
            scopes: components["schemas"]["Scope"][];
            /** @description The last four characters of its secret, to know it by. */
            ending: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt?: string | null;
        };
        /** @description One page of a list of Key items. */
        KeyPage: {
            /** @description The items of this page. */
            items: components["schemas"]["Key"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description A new user. */
        CreateUserInput: {
            /** @description What other users see. */
            name: string;
            /** @description What your own site or school knows the person by. No other user sees it. */
            externalId?: string | null;
            /** @description Your own data about the user, which the user can read too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description One page of a list of User items. */
        UserPage: {
            /** @description The items of this page. */
            items: components["schemas"]["User"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description Changes to a user. What is left out stays, and null removes a value. */
        UpdateUserInput: {
            /** @description What other users see. */
            name?: string | null;
            /** @description What your own site or school knows the person by. No other user sees it. */
            externalId?: string | null;
            /** @description Your own data about the user, which the user can read too. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description A new token for a user. */
        CreateUserTokenInput: {
            /** @description How long it holds: 30 days unless given, and 366 at the most. From 1 to 31622400. Default: 2592000. */
            expiresInSeconds?: number | null;
        };
        /** @description A user's token that was just made. It is shown only this once. */
        NewUserToken: {
            /** @description Its id. */
            id: string;
            /** @description The user that it signs in. */
            userId: string;
            /** @description The last four characters of its secret, to know it by. */
            ending: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it stops working.
             */
            expiresAt: string;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt?: string | null;
            /** @description What to send as `Authorization: Bearer …`. */
            token: string;
            /** @description A link that signs the user in to the arena. */
            url: string;
        };
        /** @description A user's token, without its secret. */
        UserToken: {
            /** @description Its id. */
            id: string;
            /** @description The user that it signs in. */
            userId: string;
            /** @description The last four characters of its secret, to know it by. */
            ending: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it stops working.
             */
            expiresAt: string;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt?: string | null;
        };
        /** @description One page of a list of UserToken items. */
        UserTokenPage: {
            /** @description The items of this page. */
            items: components["schemas"]["UserToken"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description The last event of every match. */
        MatchEndedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "MATCH_ENDED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description Null for a draw. */
            winner?: components["schemas"]["Side"] | (never | null);
            /** @description Why the match ended. */
            reason: string;
        };
        /** @description A side's program fails, and so forfeits the match. */
        ProgramFailedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "PROGRAM_FAILED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description Whose program it is. */
            side: components["schemas"]["Side"];
            /** @description How it failed. One of ERROR, MALFORMED_ORDER, OUT_OF_FUEL, OUT_OF_MEMORY, OUT_OF_STACK. */
            cause: string;
        };
        /** @description A melee attack. */
        RpgStrikeEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "STRIKE";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description Whether a song multiplied the effect. */
            inspired: boolean;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points that the target has now. */
            health: number;
            /** @description In full, even if the target had less health. */
            damage: number;
        };
        /** @description A shot, from any row at any row. */
        RpgArrowEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "ARROW";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description Whether a song multiplied the effect. */
            inspired: boolean;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points that the target has now. */
            health: number;
            /** @description In full, even if the target had less health. */
            damage: number;
        };
        /** @description A spell that hits one enemy. */
        RpgSpellEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "SPELL";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description Whether a song multiplied the effect. */
            inspired: boolean;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points that the target has now. */
            health: number;
            /** @description In full, even if the target had less health. */
            damage: number;
            /** @description The mana that the actor has now. */
            mana: number;
        };
        /** @description The spell that hits every enemy. Its hits follow. */
        RpgKaboomEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "KABOOM";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description Whether a song multiplied the effect. */
            inspired: boolean;
            /** @description The mana that the actor has now. */
            mana: number;
        };
        /** @description What KABOOM did to one enemy. */
        RpgKaboomHitEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "KABOOM_HIT";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points that the target has now. */
            health: number;
            /** @description In full, even if the target had less health. */
            damage: number;
        };
        /** @description A dead member is brought back. */
        RpgRaiseEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "RAISE";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description Whether a song multiplied the effect. */
            inspired: boolean;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points that the target has now. */
            health: number;
            /** @description The mana that the actor has now. */
            mana: number;
        };
        /** @description A caster regains mana instead of casting. */
        RpgMeditationEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "MEDITATION";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description Whether a song multiplied the effect. */
            inspired: boolean;
            /** @description The mana regained. */
            manaGained: number;
            /** @description The mana that the actor has now. */
            mana: number;
        };
        /** @description An enemy is poisoned. */
        RpgPoisonEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "POISON";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description Whether a song multiplied the effect. */
            inspired: boolean;
            /** @description The member that it happened to. */
            target: string;
            /** @description The damage that the poison does each time. */
            dose: number;
            /** @description How many more times the poison will do damage. */
            dosesLeft: number;
        };
        /** @description Poison hurts a member after its action. The actor is the poisoner. */
        RpgPoisonDamageEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "POISON_DAMAGE";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points that the target has now. */
            health: number;
            /** @description In full, even if the target had less health. */
            damage: number;
            /** @description How many more times the poison will do damage. */
            dosesLeft: number;
        };
        /** @description A song, which multiplies the effect of its team's next action. */
        RpgSongEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "SONG";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The singer's side. */
            side: components["schemas"]["Side"];
        };
        /** @description A melee attacker behind its team's front does nothing. */
        RpgWaitEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "WAIT";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
        };
        /** @description A wounded member goes berserk. */
        RpgBerserkEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "BERSERK";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description Its strength now. */
            strength: number;
        };
        /** @description A member dies. */
        RpgDeathEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "DEATH";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that it happened to. */
            target: string;
        };
        /** @description A member uses a custom ability. Its effects follow. */
        RpgAbilityEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "ABILITY";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description Whether a song multiplied the effect. */
            inspired: boolean;
            /** @description Which one, from 0, of the `abilities` of the actor's entity in the scene. */
            place: number;
            /** @description The mana that the actor has now. */
            mana: number;
        };
        /** @description A custom ability hurts an enemy. */
        RpgDamageEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "DAMAGE";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points that the target has now. */
            health: number;
            /** @description In full, even if the target had less health. */
            damage: number;
        };
        /** @description A custom ability drains an enemy. A HEAL tells what the actor gains. */
        RpgDrainEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "DRAIN";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points that the target has now. */
            health: number;
            /** @description In full, even if the target had less health. */
            damage: number;
        };
        /** @description A member regains health. */
        RpgHealEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "HEAL";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The hit points regained. */
            healed: number;
            /** @description The hit points that the target has now. */
            health: number;
        };
        /** @description A member gets a shield. */
        RpgShieldEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "SHIELD";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The damage that it will take. */
            shield: number;
        };
        /** @description A shield takes all or part of the blow before this event. */
        RpgShieldHitEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "SHIELD_HIT";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The damage that it took. */
            absorbed: number;
            /** @description The damage that it will still take. */
            shield: number;
        };
        /** @description An enemy is stunned. */
        RpgStunEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "STUN";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description For how many of the target's turns it lasts. */
            turns: number;
        };
        /** @description A stunned member loses its turn. */
        RpgStunnedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "STUNNED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description How many more it will lose. */
            turnsLeft: number;
        };
        /** @description A stat is boosted or weakened for a time. */
        RpgStatChangeEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "STAT_CHANGE";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The stat. One of STRENGTH, INTELLIGENCE. */
            stat: string;
            /** @description Negative for a weakening. */
            change: number;
            /** @description For how many of the target's turns it lasts. */
            turns: number;
        };
        /** @description A boost or a weakening wears off. */
        RpgStatRestoredEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "STAT_RESTORED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description The stat. One of STRENGTH, INTELLIGENCE. */
            stat: string;
        };
        /** @description A healed member is no longer berserk. */
        RpgCalmEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "CALM";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that it happened to. */
            target: string;
            /** @description Its strength now. */
            strength: number;
        };
        /** @description A member with custom abilities lets its turn pass. */
        RpgRestEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "REST";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The member that acted. */
            actor: string;
        };
        /** @description A bot fires its weapon. */
        BattleBotsShotEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "SHOT";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The bot that fired. */
            shooter: string;
            /** @description The bot that it fired at. */
            target: string;
            /** @description Whether the shot hit. */
            hit: boolean;
            /** @description The weapon's full damage, or 0 for a miss. */
            damage: number;
            /** @description The target's health now: below 0 if it is destroyed. */
            health: number;
        };
        /** @description A bot blows up. */
        BattleBotsDestroyedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "DESTROYED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The bot that was destroyed. */
            target: string;
        };
        /** @description Time runs out with both bots standing, and the duel is judged. */
        BattleBotsDecisionEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "DECISION";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The victor. */
            side: components["schemas"]["Side"];
            /** @description What decided: `HEALTH_SHARE`, `DAMAGE_DEALT` or `COIN`. */
            basis: string;
        };
        /** @description A player is caught: in enemy territory, or at home with the flag. */
        CaptureTheFlagCaughtEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "CAUGHT";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player that caught it. */
            catcher: string;
            /** @description The player that it happened to. */
            target: string;
            /** @description The catcher's side. */
            side: components["schemas"]["Side"];
            /** @description Where, along the field. */
            x: number;
            /** @description Where, across it. */
            y: number;
        };
        /** @description A caught player arrives at the enemy's jail. */
        CaptureTheFlagJailedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "JAILED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player that it happened to. */
            target: string;
            /** @description The prisoner's side. */
            side: components["schemas"]["Side"];
        };
        /** @description A team-mate frees a jailed player. */
        CaptureTheFlagFreedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "FREED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player that freed it. */
            rescuer: string;
            /** @description The player that it happened to. */
            target: string;
            /** @description The side of both. */
            side: components["schemas"]["Side"];
        };
        /** @description Under limited vision, a team first sees the enemy's flag. */
        CaptureTheFlagFlagFoundEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "FLAG_FOUND";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The side that the player is on now. */
            side: components["schemas"]["Side"];
        };
        /** @description A player picks up the enemy's flag. */
        CaptureTheFlagFlagTakenEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "FLAG_TAKEN";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The side that the player is on now. */
            side: components["schemas"]["Side"];
        };
        /** @description A carrier that was caught in enemy territory drops the flag. */
        CaptureTheFlagFlagDroppedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "FLAG_DROPPED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The side that the player is on now. */
            side: components["schemas"]["Side"];
            /** @description Where, along the field. */
            x: number;
            /** @description Where, across it. */
            y: number;
        };
        /** @description A carrier was caught at home, and the flag goes back to its base. */
        CaptureTheFlagFlagReturnedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "FLAG_RETURNED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The side that the player is on now. */
            side: components["schemas"]["Side"];
        };
        /** @description A carrier brings the enemy's flag to its own base. */
        CaptureTheFlagFlagCapturedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "FLAG_CAPTURED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The side that the player is on now. */
            side: components["schemas"]["Side"];
        };
        /** @description A sprinter runs out of stamina. */
        CaptureTheFlagTiredEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "TIRED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The side that the player is on now. */
            side: components["schemas"]["Side"];
        };
        /** @description A turncoat joins the team that caught it. */
        CaptureTheFlagChangedTeamEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "CHANGED_TEAM";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The side that the player is on now. */
            side: components["schemas"]["Side"];
        };
        /** @description A player that would leave the field is stopped at its edge. */
        CaptureTheFlagOutOfBoundsEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "OUT_OF_BOUNDS";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The side that the player is on now. */
            side: components["schemas"]["Side"];
            /** @description Where, along the field. */
            x: number;
            /** @description Where, across it. */
            y: number;
        };
        /** @description A player wins the jump that opens a half. */
        TurboTagJumpBallEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "JUMP_BALL";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who has the ball now. */
            player: string;
            /** @description The player's side. */
            side: components["schemas"]["Side"];
            /** @description 1 or 2. */
            half: number;
        };
        /** @description The ball is thrown to a team-mate. */
        TurboTagPassEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "PASS";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The passer. */
            player: string;
            /** @description The team-mate that it is meant for. */
            target: string;
        };
        /** @description The ball is thrown at goal. */
        TurboTagGoalAttemptEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "GOAL_ATTEMPT";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who threw the ball. */
            shooter: string;
            /** @description The shooter's metres from the left end. */
            x: number;
            /** @description The shooter's metres from the top side. */
            y: number;
        };
        /** @description One of the passer's team catches a pass. */
        TurboTagPassCaughtEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "PASS_CAUGHT";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who has the ball now. */
            player: string;
        };
        /** @description An opponent catches a pass. */
        TurboTagInterceptionEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "INTERCEPTION";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who has the ball now. */
            player: string;
        };
        /** @description An opponent catches a shot. */
        TurboTagSaveEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "SAVE";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who has the ball now. */
            player: string;
        };
        /** @description A loose ball is picked up. */
        TurboTagPickupEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "PICKUP";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who has the ball now. */
            player: string;
        };
        /** @description The ball goes into a goal. */
        TurboTagGoalEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "GOAL";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The side that gets the points. */
            side: components["schemas"]["Side"];
            /** @description The points that it scored. */
            points: number;
            /** @description The player who threw the ball. */
            shooter: string;
            /** @description Whether the thrower defends that goal. */
            ownGoal: boolean;
        };
        /** @description The team that conceded a goal takes the ball. */
        TurboTagRestartEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "RESTART";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who has the ball now. */
            player: string;
            /** @description The player's side. */
            side: components["schemas"]["Side"];
        };
        /** @description A tag lands. */
        TurboTagTagEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "TAG";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who reached out. */
            tagger: string;
            /** @description The opponent that it reached for. */
            target: string;
            /** @description The side whose colour was stolen. Null if the target had no band. */
            band?: components["schemas"]["Side"] | (never | null);
            /** @description Whether it was a block-by-tag. */
            block: boolean;
            /** @description The points that it scored. */
            points: number;
            /** @description The target's metres from the left end. */
            x: number;
            /** @description The target's metres from the top side. */
            y: number;
        };
        /** @description A tag is dodged. */
        TurboTagTagMissedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "TAG_MISSED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who reached out. */
            tagger: string;
            /** @description The opponent that it reached for. */
            target: string;
        };
        /** @description The ball goes from a tagged holder to the nearest opponent. */
        TurboTagTurnoverEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "TURNOVER";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player who has the ball now. */
            player: string;
            /** @description The player who was tagged. */
            target: string;
        };
        /** @description Half time or full time. */
        TurboTagHalfEndedEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "HALF_ENDED";
            /** @description One line of play-by-play. */
            text: string;
            /** @description 1 or 2. */
            half: number;
            /** @description HOME's score, before any bonus. */
            homePoints: number;
            /** @description AWAY's score, before any bonus. */
            awayPoints: number;
        };
        /** @description One of the two bonuses at the end. */
        TurboTagBonusEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "BONUS";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The side that gets the points. */
            side: components["schemas"]["Side"];
            /** @description The points that it scored. */
            points: number;
            /** @description `STRIPPED_PLAYERS` or `HELD_BANDS`. */
            bonus: string;
            /** @description The opponents or the bands that earned it. */
            count: number;
        };
        /** @description A player that a program sent off the field is stopped by the wall. */
        TurboTagOutOfBoundsEvent: {
            /** @description Its place in the log, from 0. */
            sequence: number;
            /** @description The tick in which it happened. */
            tick: number;
            /**
             * @description Its kind.
             * @enum {string}
             */
            type: "OUT_OF_BOUNDS";
            /** @description One line of play-by-play. */
            text: string;
            /** @description The player, such as `home-0`. */
            player: string;
            /** @description The player's side. */
            side: components["schemas"]["Side"];
            /** @description The player's metres from the left end. */
            x: number;
            /** @description The player's metres from the top side. */
            y: number;
        };
        /** @description One page of a list of MatchEvent items. */
        MatchEventPage: {
            /** @description The items of this page. */
            items: (components["schemas"]["MatchEndedEvent"] | components["schemas"]["ProgramFailedEvent"] | components["schemas"]["RpgStrikeEvent"] | components["schemas"]["RpgArrowEvent"] | components["schemas"]["RpgSpellEvent"] | components["schemas"]["RpgKaboomEvent"] | components["schemas"]["RpgKaboomHitEvent"] | components["schemas"]["RpgRaiseEvent"] | components["schemas"]["RpgMeditationEvent"] | components["schemas"]["RpgPoisonEvent"] | components["schemas"]["RpgPoisonDamageEvent"] | components["schemas"]["RpgSongEvent"] | components["schemas"]["RpgWaitEvent"] | components["schemas"]["RpgBerserkEvent"] | components["schemas"]["RpgDeathEvent"] | components["schemas"]["RpgAbilityEvent"] | components["schemas"]["RpgDamageEvent"] | components["schemas"]["RpgDrainEvent"] | components["schemas"]["RpgHealEvent"] | components["schemas"]["RpgShieldEvent"] | components["schemas"]["RpgShieldHitEvent"] | components["schemas"]["RpgStunEvent"] | components["schemas"]["RpgStunnedEvent"] | components["schemas"]["RpgStatChangeEvent"] | components["schemas"]["RpgStatRestoredEvent"] | components["schemas"]["RpgCalmEvent"] | components["schemas"]["RpgRestEvent"] | components["schemas"]["BattleBotsShotEvent"] | components["schemas"]["BattleBotsDestroyedEvent"] | components["schemas"]["BattleBotsDecisionEvent"] | components["schemas"]["CaptureTheFlagCaughtEvent"] | components["schemas"]["CaptureTheFlagJailedEvent"] | components["schemas"]["CaptureTheFlagFreedEvent"] | components["schemas"]["CaptureTheFlagFlagFoundEvent"] | components["schemas"]["CaptureTheFlagFlagTakenEvent"] | components["schemas"]["CaptureTheFlagFlagDroppedEvent"] | components["schemas"]["CaptureTheFlagFlagReturnedEvent"] | components["schemas"]["CaptureTheFlagFlagCapturedEvent"] | components["schemas"]["CaptureTheFlagTiredEvent"] | components["schemas"]["CaptureTheFlagChangedTeamEvent"] | components["schemas"]["CaptureTheFlagOutOfBoundsEvent"] | components["schemas"]["TurboTagJumpBallEvent"] | components["schemas"]["TurboTagPassEvent"] | components["schemas"]["TurboTagGoalAttemptEvent"] | components["schemas"]["TurboTagPassCaughtEvent"] | components["schemas"]["TurboTagInterceptionEvent"] | components["schemas"]["TurboTagSaveEvent"] | components["schemas"]["TurboTagPickupEvent"] | components["schemas"]["TurboTagGoalEvent"] | components["schemas"]["TurboTagRestartEvent"] | components["schemas"]["TurboTagTagEvent"] | components["schemas"]["TurboTagTagMissedEvent"] | components["schemas"]["TurboTagTurnoverEvent"] | components["schemas"]["TurboTagHalfEndedEvent"] | components["schemas"]["TurboTagBonusEvent"] | components["schemas"]["TurboTagOutOfBoundsEvent"])[];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description A number to show beside an entity. */
        Stat: {
            /** @description What it counts, such as `health`. */
            name: string;
            /** @description Its value now. */
            value: number;
            /** @description The value of a full bar, or null for a plain count. */
            max?: number | null;
        };
        /** @description Something on the field, as it stands in one frame. */
        Entity: {
            /** @description Such as `home-0`. The scene has its name and size. */
            id: string;
            /** @description What it is, such as `character`. */
            kind: string;
            /** @description The side that it is on now. */
            side?: components["schemas"]["Side"] | (never | null);
            /** @description The distance of its centre from the left edge. */
            x: number;
            /** @description The distance of its centre from the top edge. */
            y: number;
            /** @description Where it faces, in degrees: 0 is right and 90 is down. */
            heading: number;
            /** @description What it is doing. */
            activity: string;
            /** @description Its numbers. */
            stats: components["schemas"]["Stat"][];
        };
        /** @description The state after a tick, ready to draw. */
        Frame: {
            /** @description Tick 0 is the start. */
            tick: number;
            /** @description HOME's score so far. */
            homeScore: number;
            /** @description AWAY's score so far. */
            awayScore: number;
            /** @description Everything that moves or changes. */
            entities: components["schemas"]["Entity"][];
        };
        /** @description One page of a list of Frame items. */
        FramePage: {
            /** @description The items of this page. */
            items: components["schemas"]["Frame"][];
            /** @description Pass it as `after` for the next page. Null at the end. */
            nextCursor?: string | null;
        };
        /** @description A stretch of a match that is worth watching. */
        Highlight: {
            /** @description Its first tick. */
            fromTick: number;
            /** @description Its last tick. */
            toTick: number;
            /** @description The event that it is there for. */
            event: components["schemas"]["MatchEndedEvent"] | components["schemas"]["ProgramFailedEvent"] | components["schemas"]["RpgStrikeEvent"] | components["schemas"]["RpgArrowEvent"] | components["schemas"]["RpgSpellEvent"] | components["schemas"]["RpgKaboomEvent"] | components["schemas"]["RpgKaboomHitEvent"] | components["schemas"]["RpgRaiseEvent"] | components["schemas"]["RpgMeditationEvent"] | components["schemas"]["RpgPoisonEvent"] | components["schemas"]["RpgPoisonDamageEvent"] | components["schemas"]["RpgSongEvent"] | components["schemas"]["RpgWaitEvent"] | components["schemas"]["RpgBerserkEvent"] | components["schemas"]["RpgDeathEvent"] | components["schemas"]["RpgAbilityEvent"] | components["schemas"]["RpgDamageEvent"] | components["schemas"]["RpgDrainEvent"] | components["schemas"]["RpgHealEvent"] | components["schemas"]["RpgShieldEvent"] | components["schemas"]["RpgShieldHitEvent"] | components["schemas"]["RpgStunEvent"] | components["schemas"]["RpgStunnedEvent"] | components["schemas"]["RpgStatChangeEvent"] | components["schemas"]["RpgStatRestoredEvent"] | components["schemas"]["RpgCalmEvent"] | components["schemas"]["RpgRestEvent"] | components["schemas"]["BattleBotsShotEvent"] | components["schemas"]["BattleBotsDestroyedEvent"] | components["schemas"]["BattleBotsDecisionEvent"] | components["schemas"]["CaptureTheFlagCaughtEvent"] | components["schemas"]["CaptureTheFlagJailedEvent"] | components["schemas"]["CaptureTheFlagFreedEvent"] | components["schemas"]["CaptureTheFlagFlagFoundEvent"] | components["schemas"]["CaptureTheFlagFlagTakenEvent"] | components["schemas"]["CaptureTheFlagFlagDroppedEvent"] | components["schemas"]["CaptureTheFlagFlagReturnedEvent"] | components["schemas"]["CaptureTheFlagFlagCapturedEvent"] | components["schemas"]["CaptureTheFlagTiredEvent"] | components["schemas"]["CaptureTheFlagChangedTeamEvent"] | components["schemas"]["CaptureTheFlagOutOfBoundsEvent"] | components["schemas"]["TurboTagJumpBallEvent"] | components["schemas"]["TurboTagPassEvent"] | components["schemas"]["TurboTagGoalAttemptEvent"] | components["schemas"]["TurboTagPassCaughtEvent"] | components["schemas"]["TurboTagInterceptionEvent"] | components["schemas"]["TurboTagSaveEvent"] | components["schemas"]["TurboTagPickupEvent"] | components["schemas"]["TurboTagGoalEvent"] | components["schemas"]["TurboTagRestartEvent"] | components["schemas"]["TurboTagTagEvent"] | components["schemas"]["TurboTagTagMissedEvent"] | components["schemas"]["TurboTagTurnoverEvent"] | components["schemas"]["TurboTagHalfEndedEvent"] | components["schemas"]["TurboTagBonusEvent"] | components["schemas"]["TurboTagOutOfBoundsEvent"];
            /** @description HOME's score after the event's tick. */
            homeScore: number;
            /** @description AWAY's score after the event's tick. */
            awayScore: number;
            /** @description One line: what mattered in the event's tick, and the score. */
            text: string;
        };
        /** @description The moments that mattered in a match. */
        Highlights: {
            /** @description At most 12, in order and never overlapping. The last shows the end. */
            clips: components["schemas"]["Highlight"][];
        };
        /** @description Where a stored log and a new simulation of it part. */
        Difference: {
            /** @description The tick. */
            tick: number;
            /** @description The event's place in the log. Null if what differs is no event. */
            sequence?: number | null;
            /** @description What the log has there. */
            stored?: {
                [key: string]: unknown;
            } | null;
            /** @description What the simulation has there. */
            simulated?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description What came of playing a stored match again. */
        Verification: {
            /** @description True if the rules give exactly the stored log and result. */
            verified: boolean;
            /** @description Such as `VERIFIED`, `EVENT_DIFFERS` or `RULES_VERSION_UNAVAILABLE`. */
            reason: string;
            /** @description The finding, for a person to read. */
            message: string;
            /** @description The hash that was recorded with the match. */
            logHash: string;
            /** @description The first thing that differs. */
            firstDifference?: components["schemas"]["Difference"] | (never | null);
        };
        /** @description What a program printed in one tick. */
        ProgramOutput: {
            /** @description The tick. */
            tick: number;
            /** @description The text, with its line feeds. */
            text: string;
        };
        /** @description Why a program forfeited. */
        ProgramError: {
            /** @description One of ERROR, MALFORMED_ORDER, OUT_OF_FUEL, OUT_OF_MEMORY, OUT_OF_STACK. */
            cause: string;
            /** @description The tick in which it failed. */
            tick: number;
            /** @description What went wrong, for its author to read. */
            message: string;
            /** @description The line of its source, from 1, if that is known. */
            line?: number | null;
            /** @description The column, from 1, if that is known. */
            column?: number | null;
        };
        /** @description What a program saw and answered in one tick. */
        ProgramDecision: {
            /** @description The tick. */
            tick: number;
            /** @description What `decide` was given. Null if it had nothing to decide. */
            sight?: {
                [key: string]: unknown;
            } | null;
            /** @description Its orders as they were accepted. Null if it gave none. */
            orders?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description What only a program's owner and MANAGE may read of a match. */
        ProgramLog: {
            /** @description The side that it played. */
            side: components["schemas"]["Side"];
            /** @description Which program it was. */
            program: components["schemas"]["ProgramReference"];
            /** @description The fuel that it burnt in all. */
            fuel: number;
            /** @description The most that it burnt in one tick. */
            mostFuel: number;
            /** @description What it printed, in order. */
            output: components["schemas"]["ProgramOutput"][];
            /** @description True if it printed more than is kept. */
            isOutputCut: boolean;
            /** @description Null unless it forfeited. */
            error?: components["schemas"]["ProgramError"] | (never | null);
            /** @description Null unless a `tick` was asked for. */
            decision?: components["schemas"]["ProgramDecision"] | (never | null);
        };
        /** @description A sheet of teams or bots, as `text` or as `base64`. */
        ImportEntrantsInput: {
            /** @description The game, where the sheet does not show it. One of rpg, battleBots, captureTheFlag, turboTag. */
            game?: string | null;
            /** @description Checks the sheet and tells what it would do, but stores nothing. Default: false. */
            dryRun?: boolean | null;
            /** @description Leaves saved records as they are. New entrants still get the sheet's. Default: false. */
            keepRecords?: boolean | null;
            /** @description The headings of columns to pass over. `*` stands for every unknown one. */
            ignoreColumns?: string[] | null;
            /** @description The encoding of a CSV file's bytes, such as `windows-1250`. */
            charset?: string | null;
            /** @description The worksheet of an .xlsx file. Left out, the first with headings. */
            worksheet?: string | null;
            /** @description The sheet. */
            text?: string | null;
            /** @description The bytes of an .xlsx or CSV file. */
            base64?: string | null;
        };
        /** @description One value that an import changes. */
        ImportChange: {
            /** @description Its column, or `name`. `player` adds or removes one, and `order` moves them. */
            field: string;
            /** @description The player whose value it is, by name or place. */
            player?: string | null;
            /** @description The value before. Null if there was none. */
            from?: (string | number | boolean) | (never | null);
            /** @description The value after. Null if there is none. */
            to?: (string | number | boolean) | (never | null);
        };
        /** @description Something that did not stop an import, but may not be what you meant. */
        ImportWarning: {
            /** @description The line that it concerns. */
            line: number;
            /** @description What was done, or is amiss. */
            message: string;
        };
        /** @description One team or bot of a sheet. */
        ImportedEntrant: {
            /** @description Null for one that a dry run would have created. */
            id?: string | null;
            /** @description Its name. */
            name: string;
            /** @description The line on which it starts. */
            line: number;
            /** @description `CREATED`, or `UPDATED` if one of that name was saved already. */
            action: string;
            /** @description True if it was saved just so already. */
            unchanged: boolean;
            /** @description All that changes. For a new one, all that it has. */
            changes: components["schemas"]["ImportChange"][];
            /** @description What to check about it. */
            warnings: components["schemas"]["ImportWarning"][];
        };
        /** @description What an import did, or in a dry run would do. */
        EntrantImport: {
            /** @description The sheet's game. */
            game: string;
            /** @description If true, nothing was stored. */
            dryRun: boolean;
            /** @description In the order of the sheet. */
            entrants: components["schemas"]["ImportedEntrant"][];
            /** @description What to check about the file. Each entrant has its own too. */
            warnings: components["schemas"]["ImportWarning"][];
        };
        /** @description An error, in the form of RFC 9457. */
        Problem: {
            /** @description Always `about:blank`: `code` tells errors apart. */
            type: string;
            /** @description The name of the HTTP status. */
            title: string;
            /** @description The HTTP status. */
            status: number;
            /** @description A stable code, such as `INVALID_INPUT` or `NOT_FOUND`. */
            code: string;
            /** @description The cause, for a person to read. */
            detail: string;
            /** @description For bad input, each fault. */
            errors: components["schemas"]["Fault"][];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getLiveness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tells that the process is running. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Liveness"];
                };
            };
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tells whether the database and the queue take writes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Readiness"];
                };
            };
            /** @description One of them does not. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Readiness"];
                };
            };
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Gives the metrics of this process, for Prometheus. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
        };
    };
    listGames: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists the games, each with its rules, their defaults and their bounds. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProgramGuide: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A game's sights and orders, with a starter program in each language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProgramGuide"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMatches: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only runs of this game. One of rpg, battleBots, captureTheFlag, turboTag. */
                game?: string | null;
                /** @description Only runs that this user submitted. */
                ownerId?: string | null;
                /** @description Only runs of this league. */
                leagueId?: string | null;
                /** @description Only league matches that this user's entries played. */
                userId?: string | null;
                /** @description Only the ladder's matches that are in this entry's record. */
                entryId?: string | null;
                /** @description Only runs with this status. */
                status?: (string & components["schemas"]["RunStatus"]) | null;
                /** @description Only runs in which this saved team, character or bot took part. */
                entrant?: string | null;
                /** @description Only runs with this in a name, in any letter case: a side's for a match or an experiment, and its own for a tournament. A search has no name. */
                nameContains?: string | null;
                /** @description Only the matches of this tournament. */
                parentId?: string | null;
                /** @description Only runs that were submitted after this time. */
                createdAfter?: string | null;
                /** @description Only runs that were submitted before this time. */
                createdBefore?: string | null;
                /**
                 * @description Only runs whose metadata has all these entries. In a URL: `metadata[key]=value`.
                 * @example {}
                 */
                metadata?: {
                    [key: string]: unknown;
                } | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists matches, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitMatch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
            };
            header?: {
                /** @description A repeat with the same key and input returns the first run. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seed": "demo",
                 *       "game": {
                 *         "rpg": {
                 *           "home": {
                 *             "members": [
                 *               {
                 *                 "class": "FIGHTER"
                 *               },
                 *               {
                 *                 "class": "FIGHTER"
                 *               },
                 *               {
                 *                 "class": "MAGE"
                 *               }
                 *             ]
                 *           },
                 *           "away": {
                 *             "random": true
                 *           }
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["MatchInput"];
            };
        };
        responses: {
            /** @description It ended within the time to wait. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description Stores a new match and queues it for a worker. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMatch: {
        parameters: {
            query?: {
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one match. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a run with all that it stored, stopping it if need be. Records stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelMatch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stops an unfinished run. It then has no result and counts for no record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pauseMatch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stops work on an unfinished run until it is resumed. What it has finished is kept. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resumeMatch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Goes on with a paused run. Its result is the same as without the pause. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryMatch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queues a failed or cancelled run again, with the same entrants, rules and seed. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMatchSharing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Counts the links by which anyone can read this run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunSharing"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    shareMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Makes a new link by which anyone can read this run. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunShare"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unshareMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revokes all the links to a run. Without MANAGE, only those that this key made. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run as it stands, then again at each change of status or progress, until it has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitMatches: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
            };
            header?: {
                /** @description A repeat with the same key and input returns the first run. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "matches": [
                 *         {
                 *           "game": {
                 *             "rpg": {
                 *               "home": {
                 *                 "members": [
                 *                   {
                 *                     "class": "FIGHTER"
                 *                   },
                 *                   {
                 *                     "class": "FIGHTER"
                 *                   },
                 *                   {
                 *                     "class": "MAGE"
                 *                   }
                 *                 ]
                 *               },
                 *               "away": {
                 *                 "random": true
                 *               }
                 *             }
                 *           }
                 *         },
                 *         {
                 *           "game": {
                 *             "battleBots": {
                 *               "home": {
                 *                 "name": "Zap",
                 *                 "weapon": {
                 *                   "damage": 3
                 *                 }
                 *               },
                 *               "away": {
                 *                 "random": true
                 *               }
                 *             }
                 *           }
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["MatchBatchInput"];
            };
        };
        responses: {
            /** @description It ended within the time to wait. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchBatch"];
                };
            };
            /** @description Stores and queues many matches: all of them, or none if one is refused. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchBatch"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listExperiments: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only runs of this game. One of rpg, battleBots, captureTheFlag, turboTag. */
                game?: string | null;
                /** @description Only runs that this user submitted. */
                ownerId?: string | null;
                /** @description Only runs of this league. */
                leagueId?: string | null;
                /** @description Only league matches that this user's entries played. */
                userId?: string | null;
                /** @description Only the ladder's matches that are in this entry's record. */
                entryId?: string | null;
                /** @description Only runs with this status. */
                status?: (string & components["schemas"]["RunStatus"]) | null;
                /** @description Only runs in which this saved team, character or bot took part. */
                entrant?: string | null;
                /** @description Only runs with this in a name, in any letter case: a side's for a match or an experiment, and its own for a tournament. A search has no name. */
                nameContains?: string | null;
                /** @description Only the matches of this tournament. */
                parentId?: string | null;
                /** @description Only runs that were submitted after this time. */
                createdAfter?: string | null;
                /** @description Only runs that were submitted before this time. */
                createdBefore?: string | null;
                /**
                 * @description Only runs whose metadata has all these entries. In a URL: `metadata[key]=value`.
                 * @example {}
                 */
                metadata?: {
                    [key: string]: unknown;
                } | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists experiments, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExperimentPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitExperiment: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
            };
            header?: {
                /** @description A repeat with the same key and input returns the first run. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "trials": 1000,
                 *       "game": {
                 *         "rpg": {
                 *           "home": {
                 *             "members": [
                 *               {
                 *                 "class": "FIGHTER"
                 *               },
                 *               {
                 *                 "class": "FIGHTER"
                 *               },
                 *               {
                 *                 "class": "MAGE"
                 *               }
                 *             ]
                 *           },
                 *           "away": {
                 *             "random": true
                 *           }
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ExperimentInput"];
            };
        };
        responses: {
            /** @description It ended within the time to wait. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description Stores a new experiment and queues it for a worker. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getExperiment: {
        parameters: {
            query?: {
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one experiment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteExperiment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a run with all that it stored, stopping it if need be. Records stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelExperiment: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stops an unfinished run. It then has no result and counts for no record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pauseExperiment: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stops work on an unfinished run until it is resumed. What it has finished is kept. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resumeExperiment: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Goes on with a paused run. Its result is the same as without the pause. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryExperiment: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queues a failed or cancelled run again, with the same entrants, rules and seed. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Experiment"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getExperimentSharing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Counts the links by which anyone can read this run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunSharing"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    shareExperiment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Makes a new link by which anyone can read this run. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunShare"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unshareExperiment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revokes all the links to a run. Without MANAGE, only those that this key made. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followExperiment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run as it stands, then again at each change of status or progress, until it has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSearches: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only runs of this game. One of rpg, battleBots, captureTheFlag, turboTag. */
                game?: string | null;
                /** @description Only runs that this user submitted. */
                ownerId?: string | null;
                /** @description Only runs of this league. */
                leagueId?: string | null;
                /** @description Only league matches that this user's entries played. */
                userId?: string | null;
                /** @description Only the ladder's matches that are in this entry's record. */
                entryId?: string | null;
                /** @description Only runs with this status. */
                status?: (string & components["schemas"]["RunStatus"]) | null;
                /** @description Only runs in which this saved team, character or bot took part. */
                entrant?: string | null;
                /** @description Only runs with this in a name, in any letter case: a side's for a match or an experiment, and its own for a tournament. A search has no name. */
                nameContains?: string | null;
                /** @description Only the matches of this tournament. */
                parentId?: string | null;
                /** @description Only runs that were submitted after this time. */
                createdAfter?: string | null;
                /** @description Only runs that were submitted before this time. */
                createdBefore?: string | null;
                /**
                 * @description Only runs whose metadata has all these entries. In a URL: `metadata[key]=value`.
                 * @example {}
                 */
                metadata?: {
                    [key: string]: unknown;
                } | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists searches, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitSearch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
            };
            header?: {
                /** @description A repeat with the same key and input returns the first run. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "top": 3,
                 *       "trials": 10000,
                 *       "game": {
                 *         "rpg": {
                 *           "rules": {
                 *             "gold": 600
                 *           }
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["SearchInput"];
            };
        };
        responses: {
            /** @description It ended within the time to wait. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Search"];
                };
            };
            /** @description Stores a new search and queues it for a worker. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Search"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSearch: {
        parameters: {
            query?: {
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one search. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Search"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteSearch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a run with all that it stored, stopping it if need be. Records stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelSearch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stops an unfinished run. It then has no result and counts for no record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Search"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pauseSearch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stops work on an unfinished run until it is resumed. What it has finished is kept. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Search"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resumeSearch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Goes on with a paused run. Its result is the same as without the pause. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Search"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retrySearch: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queues a failed or cancelled run again, with the same entrants, rules and seed. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Search"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSearchSharing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Counts the links by which anyone can read this run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunSharing"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    shareSearch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Makes a new link by which anyone can read this run. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunShare"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unshareSearch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revokes all the links to a run. Without MANAGE, only those that this key made. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followSearch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run as it stands, then again at each change of status or progress, until it has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only runs of this game. One of rpg, battleBots, captureTheFlag, turboTag. */
                game?: string | null;
                /** @description Only runs that this user submitted. */
                ownerId?: string | null;
                /** @description Only runs of this league. */
                leagueId?: string | null;
                /** @description Only league matches that this user's entries played. */
                userId?: string | null;
                /** @description Only the ladder's matches that are in this entry's record. */
                entryId?: string | null;
                /** @description Only runs with this status. */
                status?: (string & components["schemas"]["RunStatus"]) | null;
                /** @description Only runs in which this saved team, character or bot took part. */
                entrant?: string | null;
                /** @description Only runs with this in a name, in any letter case: a side's for a match or an experiment, and its own for a tournament. A search has no name. */
                nameContains?: string | null;
                /** @description Only the matches of this tournament. */
                parentId?: string | null;
                /** @description Only runs that were submitted after this time. */
                createdAfter?: string | null;
                /** @description Only runs that were submitted before this time. */
                createdBefore?: string | null;
                /**
                 * @description Only runs whose metadata has all these entries. In a URL: `metadata[key]=value`.
                 * @example {}
                 */
                metadata?: {
                    [key: string]: unknown;
                } | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists tournaments, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitTournament: {
        parameters: {
            query?: {
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
            };
            header?: {
                /** @description A repeat with the same key and input returns the first run. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Spring Cup",
                 *       "format": "ROUND_ROBIN",
                 *       "game": {
                 *         "rpg": {
                 *           "entrants": [
                 *             {
                 *               "members": [
                 *                 {
                 *                   "class": "FIGHTER"
                 *                 },
                 *                 {
                 *                   "class": "FIGHTER"
                 *                 },
                 *                 {
                 *                   "class": "MAGE"
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "random": true
                 *             },
                 *             {
                 *               "random": true
                 *             }
                 *           ]
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["TournamentInput"];
            };
        };
        responses: {
            /** @description It ended within the time to wait. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description Stores a new tournament and queues it for a worker. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a run with all that it stored, stopping it if need be. Records stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stops an unfinished run. It then has no result and counts for no record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pauseTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stops work on an unfinished run until it is resumed. What it has finished is kept. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resumeTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Goes on with a paused run. Its result is the same as without the pause. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queues a failed or cancelled run again, with the same entrants, rules and seed. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournamentSharing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Counts the links by which anyone can read this run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunSharing"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    shareTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Makes a new link by which anyone can read this run. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunShare"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unshareTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revokes all the links to a run. Without MANAGE, only those that this key made. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run as it stands, then again at each change of status or progress, until it has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentPairings: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only the pairings of this round. From 1 to 64. */
                round?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a tournament's pairings, round by round, with those still to come. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PairingPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournamentStandingsFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standings so far, as CSV. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournamentResultsFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The matches that have completed, one to a row, as CSV. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only this division, such as `1200 gold`. */
                division?: string | null;
                /** @description Only the line of this saved team or bot. */
                entrant?: string | null;
            };
            header?: never;
            path: {
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a game's saved teams or bots that have played a rated match, by division and best first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeaderboardEntryPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLeagues: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only leagues of this game. One of rpg, battleBots, captureTheFlag, turboTag. */
                game?: string | null;
                /** @description Only leagues with this status. */
                status?: (string & components["schemas"]["LeagueStatus"]) | null;
                /** @description Only leagues that have this user as a member. */
                memberId?: string | null;
                /** @description Only leagues with this in their name, in any letter case. */
                nameContains?: string | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists leagues, newest first. A user gets those that it is a member of. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeaguePage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createLeague: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Period 3",
                 *       "game": {
                 *         "rpg": {
                 *           "rules": {
                 *             "gold": 1200
                 *           }
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["CreateLeagueInput"];
            };
        };
        responses: {
            /** @description Makes a league, with a join code. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeague: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads a league. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteLeague: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a league with its entries, matches and links. Its users stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateLeague: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "closesAt": "2099-03-01T17:00:00Z"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateLeagueInput"];
            };
        };
        responses: {
            /** @description Changes a league's name, dates, join limit or final. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    closeLeague: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Moves `closesAt` to now. The final starts once the ladder has settled. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceLeagueJoinCode: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Makes a new join code, which admits `joinLimit` people. The old one stops. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeLeagueJoinCode: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Turns joining off, until a new code is made. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeagueSharing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Counts the links by which anyone can read this league. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueSharing"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    shareLeague: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Makes a link by which anyone can read the standings, the matches and the final. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueShare"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unshareLeague: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revokes all the links to a league. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinLeague: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "joinCode": "K7Q-MX3-PD9",
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["JoinLeagueInput"];
            };
        };
        responses: {
            /** @description Joins a league as a new user, with no key, or as the user whose token is sent. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueAdmission"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLeagueMembers: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists the members in the order of joining, with how their entries are doing. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueMemberPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addLeagueMembers: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "userIds": [
                 *         "USER_ID"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["AddLeagueMembersInput"];
            };
        };
        responses: {
            /** @description Makes users members, whatever the join code admits. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeLeagueMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                userId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Removes a member with its entries. The user stays. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLeagueStandings: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists the live entries, best first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueStandingPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeagueStandingsFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every member's results as CSV, with its `externalId`, for a gradebook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeagueInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                joinCode: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tells which league a join code is for. It needs no key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueInvitation"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLeagueEntries: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only this member's entries. */
                userId?: string | null;
                /** @description Only entries with this status. */
                status?: (string & components["schemas"]["LeagueEntryStatus"]) | null;
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists entries, newest first, with refused ones. A member gets only its own. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueEntryPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    enterLeague: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game": {
                 *         "rpg": {
                 *           "entrant": {
                 *             "members": [
                 *               {
                 *                 "class": "ARCHMAGE"
                 *               },
                 *               {
                 *                 "class": "NECROMANCER"
                 *               },
                 *               {
                 *                 "class": "MAGE"
                 *               }
                 *             ]
                 *           }
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["LeagueEntryInput"];
            };
        };
        responses: {
            /** @description Checks a side, and makes it the member's live entry. A refusal leaves the last one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueEntry"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeagueEntry: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path: {
                id: string;
                entryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads an entry. A member reads only its own. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueEntry"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeagueEntrySource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                entryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads the code of an entry's program. Only for its author and MANAGE. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueEntrySource"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitChallenge: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
                /** @description Holds the answer until the run ends, for at most this many seconds. From 0 to 30. */
                wait?: number | null;
            };
            header?: {
                /** @description A repeat with the same key and input returns the first run. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "opponentId": "USER_ID"
                 *     }
                 */
                "application/json": components["schemas"]["ChallengeInput"];
            };
        };
        responses: {
            /** @description It ended within the time to wait. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description Plays the caller's live entry at home against another member's, unrated. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importUsers: {
        parameters: {
            query?: {
                /** @description A league of which they all become members. */
                leagueId?: string | null;
                /** @description How long it holds: 30 days unless given, and 366 at the most. From 1 to 31622400. Default: 2592000. */
                expiresInSeconds?: number | null;
                /** @description Checks the sheet and tells what it would do, but stores nothing. Default: false. */
                dryRun?: boolean | null;
                /** @description The encoding of a CSV file's bytes, such as `windows-1250`. */
                charset?: string | null;
                /** @description The worksheet of an .xlsx file. Left out, the first with headings. */
                worksheet?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Or the file itself, as for entrants. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "dryRun": true,
                 *       "text": "name,externalId\nAlan Turing,1912\n"
                 *     }
                 */
                "application/json": components["schemas"]["ImportUsersInput"];
            };
        };
        responses: {
            /** @description Stores all the people of a class list, or none if a row is bad, and gives a sign-in link for each. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserImport"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    randomEntrant: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game": {
                 *         "rpg": {
                 *           "rules": {
                 *             "gold": 1200
                 *           }
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["RandomEntrantInput"];
            };
        };
        responses: {
            /** @description Draws a random side, so that you can see it before you recruit against it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RandomEntrant"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    validateEntrant: {
        parameters: {
            query?: {
                /** @description True adds the typed forms, such as `typedConfig`, to the answer. */
                typed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game": {
                 *         "rpg": {
                 *           "entrant": {
                 *             "members": [
                 *               {
                 *                 "class": "ARCHMAGE"
                 *               }
                 *             ]
                 *           },
                 *           "rules": {
                 *             "gold": 1200
                 *           }
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ValidateEntrantInput"];
            };
        };
        responses: {
            /** @description Tells what a side spends and what is wrong with it. Nothing is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntrantValidation"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPrograms: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only those with exactly this name. */
                name?: string | null;
                /** @description Only this user's. */
                ownerId?: string | null;
                /** @description True for only those that users own, and false for only those with no owner. */
                owned?: boolean | null;
                /** @description True for only those that you may play or build on, and false for the others. */
                usable?: boolean | null;
                /** @description Only those made after this time. */
                createdAfter?: string | null;
                /** @description Only those made before this time. */
                createdBefore?: string | null;
                /** @description Only programs of this game. One of rpg, battleBots, captureTheFlag, turboTag. */
                game?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists programs, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProgramPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createProgram: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Kiter",
                 *       "game": "battleBots",
                 *       "language": "javascript",
                 *       "source": "function decide(s) { return { face: s.enemy, drive: s.gap > 3.5 ? 1 : -1 } }"
                 *     }
                 */
                "application/json": components["schemas"]["CreateProgramInput"];
            };
        };
        responses: {
            /** @description Saves a new program, as its revision 1. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Program"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    validateProgram: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game": "battleBots",
                 *       "language": "javascript",
                 *       "source": "function decide(s) { return { face: s.enemy, drive: s.gap > 3.5 ? 1 : -1 } }"
                 *     }
                 */
                "application/json": components["schemas"]["ValidateProgramInput"];
            };
        };
        responses: {
            /** @description Tells whether a source parses and defines `decide`. Nothing is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProgramValidation"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProgram: {
        parameters: {
            query?: {
                /** @description Which revision. Left out, the latest. From 1 to 10000. */
                revision?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one program, with its source. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Program"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteProgram: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a program with its revisions, unless a saved bot or team has it. Runs stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateProgram: {
        parameters: {
            query?: {
                /** @description The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`. */
                ifUpdatedAt?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "source": "function decide(s) { return { face: s.enemy, drive: 1 } }"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateProgramInput"];
            };
        };
        responses: {
            /** @description Changes the given fields of a program. Earlier revisions and runs stay as they were. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Program"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProgramRevisions: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a program's revisions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProgramRevisionPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTeams: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only those with exactly this name. */
                name?: string | null;
                /** @description Only this user's. */
                ownerId?: string | null;
                /** @description True for only those that users own, and false for only those with no owner. */
                owned?: boolean | null;
                /** @description True for only those that you may play or build on, and false for the others. */
                usable?: boolean | null;
                /** @description Only those made after this time. */
                createdAfter?: string | null;
                /** @description Only those made before this time. */
                createdBefore?: string | null;
                /** @description Only teams of this game. One of rpg, captureTheFlag, turboTag. */
                game?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists teams, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TeamPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTeam: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Night Watch",
                 *       "game": {
                 *         "rpg": {
                 *           "members": [
                 *             {
                 *               "class": "NECROMANCER"
                 *             },
                 *             {
                 *               "class": "BERSERKER"
                 *             }
                 *           ]
                 *         }
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["CreateTeamInput"];
            };
        };
        responses: {
            /** @description Saves a new team. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Team"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTeam: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one team. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Team"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteTeam: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a team, unless something saved is built from it. Past matches stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateTeam: {
        parameters: {
            query?: {
                /** @description The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`. */
                ifUpdatedAt?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "color": "teal"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateTeamInput"];
            };
        };
        responses: {
            /** @description Changes the given fields of a team. Past matches stay as they were. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Team"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTeamFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its CSV file, with its current record. An import reads it back. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists webhooks, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://games.example/hooks",
                 *       "events": [
                 *         "match.completed"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["CreateWebhookInput"];
            };
        };
        responses: {
            /** @description Makes a webhook, and shows its secret this once. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads a webhook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a webhook and its deliveries. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "events": [
                 *         "match.completed",
                 *         "match.failed"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["UpdateWebhookInput"];
            };
        };
        responses: {
            /** @description Changes a webhook, or switches it on or off. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "overlapSeconds": 3600
                 *     }
                 */
                "application/json": components["schemas"]["RotateWebhookSecretInput"];
            };
        };
        responses: {
            /** @description Makes a new secret. For a while, the old one signs too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pingWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queues a `webhook.ping` event, to test the receiver. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDelivery"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only deliveries with this status. */
                status?: (string & components["schemas"]["WebhookDeliveryStatus"]) | null;
                /** @description Only deliveries about this run. */
                runId?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a webhook's deliveries, newest first, with their attempts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    redeliverWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Sends a delivery again, under the same `webhook-id`. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDelivery"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCharacters: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only those with exactly this name. */
                name?: string | null;
                /** @description Only this user's. */
                ownerId?: string | null;
                /** @description True for only those that users own, and false for only those with no owner. */
                owned?: boolean | null;
                /** @description True for only those that you may play or build on, and false for the others. */
                usable?: boolean | null;
                /** @description Only those made after this time. */
                createdAfter?: string | null;
                /** @description Only those made before this time. */
                createdBefore?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists characters, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createCharacter: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ulf",
                 *       "class": "BERSERKER"
                 *     }
                 */
                "application/json": components["schemas"]["CreateCharacterInput"];
            };
        };
        responses: {
            /** @description Saves a new character. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCharacter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one character. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteCharacter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a character, unless something saved is built from it. Past matches stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateCharacter: {
        parameters: {
            query?: {
                /** @description The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`. */
                ifUpdatedAt?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ulf the Bold"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateCharacterInput"];
            };
        };
        responses: {
            /** @description Changes the given fields of a character. Past matches stay as they were. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Character"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCharacterClasses: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only those with exactly this name. */
                name?: string | null;
                /** @description Only this user's. */
                ownerId?: string | null;
                /** @description True for only those that users own, and false for only those with no owner. */
                owned?: boolean | null;
                /** @description True for only those that you may play or build on, and false for the others. */
                usable?: boolean | null;
                /** @description Only those made after this time. */
                createdAfter?: string | null;
                /** @description Only those made before this time. */
                createdBefore?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists character classes, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterClassPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createCharacterClass: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Squire",
                 *       "cost": 100,
                 *       "health": 50,
                 *       "strength": 10,
                 *       "abilities": [
                 *         "STRIKE"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["CreateCharacterClassInput"];
            };
        };
        responses: {
            /** @description Saves a new character class. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterClass"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCharacterClass: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one character class. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterClass"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteCharacterClass: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a character class, unless something saved is built from it. Past matches stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateCharacterClass: {
        parameters: {
            query?: {
                /** @description The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`. */
                ifUpdatedAt?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "cost": 120
                 *     }
                 */
                "application/json": components["schemas"]["UpdateCharacterClassInput"];
            };
        };
        responses: {
            /** @description Changes the given fields of a character class. Past matches stay as they were. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CharacterClass"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAbilities: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only those with exactly this name. */
                name?: string | null;
                /** @description Only this user's. */
                ownerId?: string | null;
                /** @description True for only those that users own, and false for only those with no owner. */
                owned?: boolean | null;
                /** @description True for only those that you may play or build on, and false for the others. */
                usable?: boolean | null;
                /** @description Only those made after this time. */
                createdAfter?: string | null;
                /** @description Only those made before this time. */
                createdBefore?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists abilities, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AbilityPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createAbility: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "First Aid",
                 *       "manaCost": 20,
                 *       "target": "ALLY",
                 *       "effects": [
                 *         {
                 *           "type": "HEAL",
                 *           "amount": 300
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["CreateAbilityInput"];
            };
        };
        responses: {
            /** @description Saves a new ability. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ability"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAbility: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one ability. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ability"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteAbility: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a ability, unless something saved is built from it. Past matches stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateAbility: {
        parameters: {
            query?: {
                /** @description The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`. */
                ifUpdatedAt?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Second Aid"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateAbilityInput"];
            };
        };
        responses: {
            /** @description Changes the given fields of a ability. Past matches stay as they were. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ability"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBots: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only those with exactly this name. */
                name?: string | null;
                /** @description Only this user's. */
                ownerId?: string | null;
                /** @description True for only those that users own, and false for only those with no owner. */
                owned?: boolean | null;
                /** @description True for only those that you may play or build on, and false for the others. */
                usable?: boolean | null;
                /** @description Only those made after this time. */
                createdAfter?: string | null;
                /** @description Only those made before this time. */
                createdBefore?: string | null;
                /** @description Only bots with this chassis. */
                chassisId?: string | null;
                /** @description Only bots with this weapon. */
                weaponId?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists bots, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BotPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createBot: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Zap",
                 *       "tactic": "KITE",
                 *       "weapon": {
                 *         "damage": 3
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["CreateBotInput"];
            };
        };
        responses: {
            /** @description Saves a new bot. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bot"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one bot. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bot"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteBot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a bot, unless something saved is built from it. Past matches stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateBot: {
        parameters: {
            query?: {
                /** @description The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`. */
                ifUpdatedAt?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "tactic": "HOLD"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateBotInput"];
            };
        };
        responses: {
            /** @description Changes the given fields of a bot. Past matches stay as they were. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bot"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWeapons: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only those with exactly this name. */
                name?: string | null;
                /** @description Only this user's. */
                ownerId?: string | null;
                /** @description True for only those that users own, and false for only those with no owner. */
                owned?: boolean | null;
                /** @description True for only those that you may play or build on, and false for the others. */
                usable?: boolean | null;
                /** @description Only those made after this time. */
                createdAfter?: string | null;
                /** @description Only those made before this time. */
                createdBefore?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists weapons, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WeaponPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWeapon: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Zapper",
                 *       "damage": 2
                 *     }
                 */
                "application/json": components["schemas"]["CreateWeaponInput"];
            };
        };
        responses: {
            /** @description Saves a new weapon. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Weapon"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWeapon: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one weapon. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Weapon"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWeapon: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a weapon, unless something saved is built from it. Past matches stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateWeapon: {
        parameters: {
            query?: {
                /** @description The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`. */
                ifUpdatedAt?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Long Zapper"
                 *     }
                 */
                "application/json": components["schemas"]["WeaponInput"];
            };
        };
        responses: {
            /** @description Changes the given fields of a weapon. Past matches stay as they were. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Weapon"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChassisList: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only those with exactly this name. */
                name?: string | null;
                /** @description Only this user's. */
                ownerId?: string | null;
                /** @description True for only those that users own, and false for only those with no owner. */
                owned?: boolean | null;
                /** @description True for only those that you may play or build on, and false for the others. */
                usable?: boolean | null;
                /** @description Only those made after this time. */
                createdAfter?: string | null;
                /** @description Only those made before this time. */
                createdBefore?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists chassis, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChassisPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createChassis: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Tin",
                 *       "health": 3
                 *     }
                 */
                "application/json": components["schemas"]["CreateChassisInput"];
            };
        };
        responses: {
            /** @description Saves a new chassis. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chassis"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getChassis: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads one chassis. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chassis"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteChassis: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a chassis, unless something saved is built from it. Past matches stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateChassis: {
        parameters: {
            query?: {
                /** @description The `updatedAt` that you last read. If it has been edited since, the update is refused with `STALE_UPDATE`. */
                ifUpdatedAt?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "radius": 0.75
                 *     }
                 */
                "application/json": components["schemas"]["ChassisInput"];
            };
        };
        responses: {
            /** @description Changes the given fields of a chassis. Past matches stay as they were. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chassis"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBotFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its CSV file, with its current record. An import reads it back. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveMegaBot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "BattleMegaBot"
                 *     }
                 */
                "application/json": components["schemas"]["SaveMegaBotInput"];
            };
        };
        responses: {
            /** @description Saves the MegaBot of a completed arena as a new bot. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bot"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCaller: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tells what you hold, so that a page offers only what you may use. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Caller"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWorkspaces: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists all workspaces, newest first. Needs the admin key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspacePage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Night School"
                 *     }
                 */
                "application/json": components["schemas"]["CreateWorkspaceInput"];
            };
        };
        responses: {
            /** @description Makes a workspace. Needs the admin key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Workspace"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWorkspace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a workspace and all that is in it, for good. Needs the admin key. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description With the admin key, the workspace to act in. Otherwise, your own. */
                workspaceId?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a workspace's keys, newest first, revoked ones too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Web page",
                 *       "scopes": [
                 *         "SUBMIT"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["CreateKeyInput"];
            };
        };
        responses: {
            /** @description Makes an API key. Only a hash of its secret is stored. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKey"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ends a key at once. What it submitted stays. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listUsers: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description Only the user with this external id. */
                externalId?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a workspace's users, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada",
                 *       "externalId": "account-1815"
                 *     }
                 */
                "application/json": components["schemas"]["CreateUserInput"];
            };
        };
        responses: {
            /** @description Makes a user. If one has this `externalId` already, gives that one, unchanged. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads a user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deletes a user with its things, runs and tokens. Other users' results stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada Lovelace"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateUserInput"];
            };
        };
        responses: {
            /** @description Changes a user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listUserTokens: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a user's tokens, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserTokenPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createUserToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "expiresInSeconds": 3600
                 *     }
                 */
                "application/json": components["schemas"]["CreateUserTokenInput"];
            };
        };
        responses: {
            /** @description Makes a token that acts as the user. Only a hash of it is stored. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewUserToken"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeUserTokens: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ends all of a user's tokens at once. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeUserToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                tokenId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ends one of a user's tokens at once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserToken"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reads the user whose token this is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revokes the token that this is sent with. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserToken"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    runNews: {
        parameters: {
            query?: {
                /** @description Only runs of this kind, such as `match`. */
                kind?: string | null;
                /** @description Only runs of this game. One of rpg, battleBots, captureTheFlag, turboTag. */
                game?: string | null;
                /** @description Only runs that this user submitted. */
                ownerId?: string | null;
                /** @description Only runs of this league. */
                leagueId?: string | null;
                /** @description Only league matches that this user's entries played. */
                userId?: string | null;
                /** @description Only the ladder's matches that are in this entry's record. */
                entryId?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tells of each new and each finished run that you may see, for as long as you listen. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMatchEvents: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description The first tick to include. From 0 to 1000000. Default: 0. */
                fromTick?: number | null;
                /** @description The last tick to include. From 0 to 1000000. */
                toTick?: number | null;
                /** @description Only events of these types. */
                type?: string[] | null;
                /** @description Only events that name this entrant, such as `home-0`. */
                entrant?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a completed match's events, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchEventPage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMatchFrames: {
        parameters: {
            query?: {
                /** @description The most items to return. From 1 to 1000. Default: 100. */
                first?: number | null;
                /** @description The `nextCursor` of the page before. */
                after?: string | null;
                /** @description The first tick to include. From 0 to 1000000. Default: 0. */
                fromTick?: number | null;
                /** @description The last tick to include. From 0 to 1000000. */
                toTick?: number | null;
                /** @description The ticks from one frame to the next. From 1 to 1000000. Default: 1. */
                step?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lists a completed match's frames, in order. With many entities, a page holds fewer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FramePage"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMatchHighlights: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The moments that mattered in a completed match, as clips. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Highlights"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMatchTranscript: {
        parameters: {
            query?: {
                /** @description Gives only a line for each highlight. */
                highlights?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The play-by-play of a completed match, as plain text. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMatchReplay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A completed match as one self-describing JSON file, which `scrimmage verify` checks. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    verifyMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Plays a completed match again, and compares the outcome with its stored log. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Verification"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProgramLog: {
        parameters: {
            query: {
                /** @description The side that the program played. */
                side: components["schemas"]["Side"];
                /** @description Also tells what it saw and answered in this tick. From 0 to 1000000. */
                tick?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A program's output, fuel and error in a completed match. Only for its owner and MANAGE. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProgramLog"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importEntrants: {
        parameters: {
            query?: {
                /** @description The game, where the sheet does not show it. One of rpg, battleBots, captureTheFlag, turboTag. */
                game?: string | null;
                /** @description Checks the sheet and tells what it would do, but stores nothing. Default: false. */
                dryRun?: boolean | null;
                /** @description Leaves saved records as they are. New entrants still get the sheet's. Default: false. */
                keepRecords?: boolean | null;
                /** @description The headings of columns to pass over. `*` stands for every unknown one. */
                ignoreColumns?: string[] | null;
                /** @description The encoding of a CSV file's bytes, such as `windows-1250`. */
                charset?: string | null;
                /** @description The worksheet of an .xlsx file. Left out, the first with headings. */
                worksheet?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Or the CSV or .xlsx file itself, as the whole body or in a form upload. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "dryRun": true,
                 *       "text": "team,class\nOwls,FIGHTER\nOwls,MAGE\n"
                 *     }
                 */
                "application/json": components["schemas"]["ImportEntrantsInput"];
            };
        };
        responses: {
            /** @description Stores all the teams or bots of a sheet, or none if a row is bad. It updates by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntrantImport"];
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportEntrants: {
        parameters: {
            query: {
                /** @description The game whose teams or bots to export. One of rpg, battleBots, captureTheFlag, turboTag. */
                game: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One sheet with all of a game's saved teams or bots, and their records. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description An error. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
