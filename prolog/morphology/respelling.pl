:- encoding(utf8).
:- module(prosa_respelling, [respelt/2, as_written/4]).

/** <module> Words that a database stored without their accents: CARTAO, IMOVEL, solicitacao */

:- use_module('../context', [known/1, any_fact/1]).
:- use_module('../index', [indexed/3]).
:- use_module('../memo', [memo/1]).
:- use_module('../text', [lower/2]).
:- use_module(counts).
:- use_module(letters).

%!  respelt(+Written, -Word) is det.
%   Written in lower case, with the accents that it has lost. Any accent may be missing from a word
%   in capitals; from others, only those of endings that are never right without them.
respelt(Written, Word) :-
    lower(Written, Lower),
    (   (   Lower \== Written, shouted(Written)
        ->  Reach = whole
        ;   bare_ending(Lower, _), Reach = end
        ),
        folded(Lower, Lower),
        memo(restored(Reach, Lower, Restored))
    ->  Word = Restored
    ;   Word = Lower
    ).

restored(Reach, Plain, Word) :-
    \+ listed(Plain),
    ( bare_ending(Plain, Ended) -> true ; Ended = Plain ),
    findall(Other, ( Reach == whole, marked(Ended, Other) ), Others),
    (   member(Word, [Ended|Others]), listed(Word)
    ->  true
    ;   usual_form([Ended|Others], Word)
    ).

bare_ending(Plain, Word) :-
    sub_atom(Plain, _, 2, 0, Last),
    indexed(bare_endings, Last, Endings),
    member(Bare-Accented, Endings),
    replace_ending(Plain, Bare, Accented, Word),
    !.

bare_endings(Last, Bare-Accented) :-
    any_fact(accented_ending(Bare, Accented)),
    sub_atom(Bare, _, 2, 0, Last).

% One more mark, anywhere in the word.
marked(Plain, Word) :-
    sub_atom(Plain, Before, 1, After, Letter),
    ( accent(Marked, Letter) ; memberchk(Letter-Marked, [c-ç, a-ã]) ),
    sub_atom(Plain, 0, Before, _, Left),
    sub_atom(Plain, _, After, 0, Right),
    atomic_list_concat([Left, Marked, Right], Word).

listed(Word) :-
    member(Fact, [noun(Word, _), adjective(Word, _), plural(Word, _), plural(_, Word),
                  invariable(Word), linking_word(Word), loanword(Word), brand(Word)]),
    known(Fact),
    !.

%!  as_written(+Written, +Word, +Form, -Spelt) is det.
%   Word is Written respelt. Spelt is its Form with the capitals of Written, and without accents if
%   that had lost them.
as_written(Word, Word, Form, Spelt) :-
    !,
    Spelt = Form.
as_written(Written, Word, Form, Spelt) :-
    ( lower(Written, Word) -> Plain = Form ; folded(Form, Plain) ),
    recased(Written, Plain, Spelt).
