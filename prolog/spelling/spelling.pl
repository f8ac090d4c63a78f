:- encoding(utf8).
:- module(prosa_spelling,
          [ spell/3,                    % +Style, +Words, -Text
            contracted/4                % ?First, ?Second, +Marks, ?Fused
          ]).

/** <module> From ordered words to text: contractions, clitics, spaces and capitals

A word is word(Form, Lemma, Tag, Marks). These marks steer the speller:

  - verbatim(yes): never contracted or capitalised
  - clitic(after): joins the verb before it; clitic(before) never contracts
  - clitic(after(Ids)): joins the verb before it, if that has one of Ids as its id(Id)
  - token(Form): the clitic after a whole verb, in tokenised text (*comprar lo*)
  - tense(fut), mood(cnd): a verb that takes its clitic before its ending (*dar-lhe-ei*)
  - fuses(no): does not contract with the word before it
  - fuses(yes): contracts with it even where that is optional (*num*)
  - side(opening), side(closing): what a quotation mark does
  - optional(yes): a comma or a dash that gives way to the mark beside it
  - feminine(Form): is written with both endings (*do(a)*)
  - capital(no): keeps its lower case, as the first word
  - ends(sentence): the next word takes a capital

A contraction, or a verb with its clitic, remembers its second word as joined(Lemma, Marks).
*/

:- use_module('../context').
:- use_module('../morphology/two_endings').
:- use_module('../text').
:- use_module(enclisis).

:- autoload(stretches, [stretches/3]).

:- lexicon('syntax/contractions').
:- lexicon('syntax/marks').

%!  spell(+Style, +Words, -Text) is det.
%   Style is `running`, `tokenised` for syntactic words between spaces, `marked` for running text
%   as in stretches/3, or `words` for the written words, which the caller spaces.
spell(Style, [word(',', _, punct, Marks)|Words], Text) :-
    memberchk(optional(yes), Marks),
    !,
    spell(Style, Words, Text).
spell(running, Words, Text) :-
    in_both_genders(joined, Words, Joined),
    spaced(Joined, start, capital, [], Pieces),
    atomic_list_concat(Pieces, Text).
spell(marked, Words, Stretches) :-
    in_both_genders(joined, Words, Joined),
    spaced(Joined, start, capital, [], Pieces),
    stretches(Joined, Pieces, Stretches).
spell(words, Words, Written) :-
    in_both_genders(joined, Words, Joined),
    foldl(cased_word, Joined, Written, capital, _).
spell(tokenised, Words, Text) :-
    in_both_genders(tokens, Words, Tokens),
    foldl(cased_form, Tokens, Forms, capital, _),
    atomic_list_concat(Forms, ' ', Text).

% Each gender contracts in its own way, so the endings are put together last: *ao(à)*.
in_both_genders(Join, Words, Joined) :-
    call(Join, Words, Masculine),
    (   member(word(_, _, _, Marks), Words), Marks \== [], memberchk(feminine(_), Marks),
        maplist(feminine_word, Words, Others),
        call(Join, Others, Feminine),
        maplist(two_ended, Masculine, Feminine, Both)
    ->  Joined = Both
    ;   Joined = Masculine
    ).

feminine_word(word(Own, Lemma, Tag, Marks), word(Form, Lemma, Tag, Marks)) :-
    ( memberchk(feminine(Feminine), Marks) -> Form = Feminine ; Form = Own ).

two_ended(word(Masculine, Lemma, Tag, Marks), word(Feminine, _, _, _),
          word(Form, Lemma, Tag, Marks)) :-
    both_endings(Masculine, Feminine, Form).

joined([], []).
joined([Last], []) :-
    hanging(Last),
    !.
joined([Word, Comma|Words], Joined) :-                          % both give way: *—,.*
    hanging(Word), hanging(Comma),
    ( Words = [Next|_] -> redundant_mark(Comma, Next, Next) ; true ),
    !,
    joined([Word|Words], Joined).
joined([Word|Words], Joined) :-
    (   Words = [Next|Rest],
        merged(Word, Next, Merged)
    ->  joined([Merged|Rest], Joined)
    ;   Joined = [Word|More],
        joined(Words, More)
    ).

merged(word(First, Lemma, adp, Features), word(Second, Its, Tag, Others),
       word(Fused, Lemma, Tag, [joined(Its, Others)|Features])) :-
    contracted(First, Second, Others, Fused),
    memberchk(Tag, [det, pron, adv, num]),
    \+ memberchk(verbatim(yes), Features),
    \+ ( member(Apart, [verbatim(yes), fuses(no), clitic(_)]), memberchk(Apart, Others) ).
merged(word(Verb, Lemma, Tag, Features), word(Clitic, Its, pron, Others),
       word(Joined, Lemma, Tag, [host(yes), joined(Its, Others)|Features])) :-
    enclitic(Features, Others),
    with_enclitic(Verb, Features, Clitic, Joined).
merged(Word, Next, Kept) :-
    redundant_mark(Word, Next, Kept).

%!  contracted(?First, ?Second, +Marks, ?Fused) is nondet.
%   Two words are written as one. Marks are those of the second.
contracted(First, Second, Marks, Fused) :-
    (   known(contraction(First, Second, Fused))
    ;   known(informal_contraction(First, Second, Fused))
    ;   known(optional_contraction(First, Second, Fused)),
        ( memberchk(fuses(yes), Marks) ; known(usual_contraction(Fused)) )
    ).

enclitic(VerbMarks, Marks) :-
    memberchk(clitic(Side), Marks),
    ( Side = after(Hosts) -> memberchk(id(Id), VerbMarks), memberchk(Id, Hosts) ; Side == after ).

% A comma that a clause or an apposition brought gives way to the mark beside it.
redundant_mark(word(Form, _, punct, Comma), Next, Next) :-
    memberchk(optional(yes), Comma),
    Next = word(Mark, _, punct, Features),
    (   known(absorbs_comma(Mark)), ( Form == ',' ; Mark \== ',' )
    ->  true
    ;   ( memberchk(ends(sentence), Features) ; memberchk(side(closing), Features) )
    ->  true
    ).
redundant_mark(Word, word(',', _, punct, Comma), Word) :-
    Word = word(Mark, _, punct, Features),
    once(( Mark == '(' ; memberchk(side(opening), Features)
         ; memberchk(ends(sentence), Features) )),
    memberchk(optional(yes), Comma).
redundant_mark(word(Form, Lemma, Tag, Features), word('.', _, punct, Final),
               word(Form, Lemma, Tag, [ends(sentence)|Features])) :-
    memberchk(ends(sentence), Final),
    ends_with(Form, '.').

hanging(word(_, _, punct, Marks)) :-
    memberchk(optional(yes), Marks).

tokens([], []).
tokens([Last], []) :-
    hanging(Last),
    !.
tokens([Word|Words], Tokens) :-
    (   Words = [Next|Rest],
        redundant_mark(Word, Next, Kept)
    ->  tokens([Kept|Rest], Tokens)
    ;   Words = [word(Clitic, Lemma, pron, Others)|Rest],
        Word = word(Verb, VerbLemma, Tag, Features),
        enclitic(Features, Others)
    ->  (   memberchk(token(Pronoun), Others)
        ->  Host = Verb
        ;   enclitic_tokens(Verb, Features, Clitic, Host, Pronoun)
        ),
        Tokens = [word(Host, VerbLemma, Tag, Features)|More],
        tokens([word(Pronoun, Lemma, pron, [])|Rest], More)
    ;   Tokens = [Word|More],
        tokens(Words, More)
    ).

spaced([], _, _, _, []).
spaced([Word|Words], Gap, Case0, Quotes0, Pieces) :-
    cased_form(Word, Form, Case0, Case),
    spacing(Word, Quotes0, Quotes, Side),
    (   Gap == space, Side \== closing, Side \== tight
    ->  Pieces = [' ', Form|More]
    ;   Pieces = [Form|More]
    ),
    ( ( Side == opening ; Side == tight ) -> Next = none ; Next = space ),
    spaced(Words, Next, Case, Quotes, More).

spacing(word(Form, _, Tag, Features), Quotes0, Quotes, Side) :-
    (   ( Tag == punct ; Tag == sym ),
        known(mark(Form, Kind))
    ->  (   memberchk(side(Side), Features)
        ->  Quotes = Quotes0
        ;   Kind \== quote
        ->  Side = Kind, Quotes = Quotes0
        ;   selectchk(Form, Quotes0, Quotes)
        ->  Side = closing
        ;   Side = opening, Quotes = [Form|Quotes0]
        )
    ;   Quotes = Quotes0,
        (   Tag == punct, memberchk(ends(sentence), Features)
        ->  Side = closing
        ;   known(elided(Form))
        ->  Side = opening
        ;   Side = spaced
        )
    ).

cased_word(Word, word(Cased, Lemma, Tag, Marks), Case0, Case) :-
    Word = word(_, Lemma, Tag, Marks),
    cased_form(Word, Cased, Case0, Case).

cased_form(word(Form, _, Tag, Features), Cased, Case0, Case) :-
    (   Case0 == capital,
        Tag \== punct,
        takes_capital(Form, Tag, Features)
    ->  capitalised(Form, Cased)
    ;   Cased = Form
    ),
    (   memberchk(ends(sentence), Features)
    ->  Case = capital
    ;   Tag == punct
    ->  Case = Case0
    ;   Case = lower
    ).

% A prepositional phrase in final form is no name, so it may open a sentence.
takes_capital(Form, Tag, Features) :-
    \+ memberchk(capital(no), Features),
    ( memberchk(verbatim(yes), Features) -> Tag == adp ; true ),
    \+ ( sub_atom(Form, 1, 1, _, Second), Second @>= 'A', Second @=< 'Z' ).       % iPhone
