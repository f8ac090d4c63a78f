:- encoding(utf8).
:- module(prosa_message_heads,
          [ opening_words/2,            % +Words-Specs, -Opening
            later_word/2,               % +Word-Expected, -Later
            next_state/2                % +Traits-State, -Step
          ]).

/** <module> Reading a name or a product's title word by word

In real data nearly every title is new, but its words are not. Most take their shape from their
first word or two, and the later words only follow. Each predicate here is given no more than that,
or a word's traits alone, so Python may keep the answer. It is `longer` if the opening must take in
this word too, and `whole` if the text must be read all together.
*/

:- use_module('../../context').
:- use_module('../../index').
:- use_module('../../memo').
:- use_module('../../morphology').
:- use_module('../../morphology/compounds').
:- use_module('../../morphology/letters').
:- use_module('../../morphology/modifiers').
:- use_module('../../morphology/name_genders').
:- use_module('../../morphology/name_parts').
:- use_module('../../text').
:- use_module(texts).
:- use_module(words, [determiner_form/4]).

%!  opening_words(+Words-Specs, -Opening) is det.
%   Opening is [Shape, Texts, State, Expected, Partners]. A text that is not 0 goes on with the
%   later words, of which those that agree change their number. Partners are the keys of the later
%   words that could make the text one that the lexicon lists.
opening_words(Words-Specs, Opening) :-
    Words = [First|Others],
    atomic_list_concat(Words, ' ', Text),
    (   memo(lists_all_phrases),
        bare_word(First, '', _, ''),
        \+ ( member(Word, Others), ( joins(Word) ; key_words(Word, Keys), tells_kind(Word, Keys) ) ),
        opening_shape(Text, Specs, Shape, Texts),
        Shape = phrase(Kind, _, _),
        once(opens(Kind, First, Specs))
    ->  (   first_state(Shape, Words, Specs, Texts, State)
        ->  state_expects(State, Expected),
            findall(Partner, partner(Kind, Words, Partner), Partners),
            Opening = [text(Shape), Texts, text(State), Expected, Partners]
        ;   Opening = longer
        )
    ;   Opening = whole
    ).

first_state(phrase(person, _, _), _, _, _, fixed).
first_state(phrase(noun, agr(_, Gender, Number), _), Words, Specs, Texts, State) :-
    opening_state(Words, Own),
    (   Own == fixed
    ->  State = fixed
    ;   ( Texts = [_, _, 0, 0] ; stated_feature(Specs) )
    ->  State = noun(none, Own)
    ;   State = noun(Gender-Number, Own)
    ).

state_expects(fixed, fixed).
state_expects(noun(_, State), Expected) :- expected(State, Expected).

partner(Kind, Words, Partner) :-
    member(Word, Words),
    (   Form = Word
    ;   Kind == noun, ends_in(Word, [s, 'S']), noun_reading(Word, Form, _, _)
    ),
    key_words(Form, [Key|_]),
    indexed(listed_partner, Key, Partners),
    member(Partner, Partners).

%!  later_word(+Word-Expected, -Later) is det.
%   Later is [Traits, Key, Other], where Other is the word in its other number, should it agree.
later_word(Word-Expected, [text(Traits), Key, Other]) :-
    key_words(Word, Keys),
    ( last(Keys, Last) -> partner_key(Last, Key) ; Key = '' ),
    (   tells_kind(Word, Keys)
    ->  Traits = whole, Other = Word
    ;   Expected == fixed
    ->  ( ( joins(Word) ; ends_with(Word, ',') ) -> Traits = whole ; Traits = [] ),
        Other = Word
    ;   word_traits(Expected, Word, Own),
        ( determiner_form(Word, _, _, _) -> Traits = [determiner|Own] ; Traits = Own ),
        ( Expected == any, once(shown(Own, _)) -> other_number(Word, Other) ; Other = Word )
    ).

joins(Word) :-
    known(joins_adjectives(Word)).

tells_kind(Word, Keys) :-
    (   member(Key, Keys), known(name_tail(Key, _))
    ;   append(_, Tail, Keys), spell_legal_form(Tail),
        atom_concat('x ', Word, Name), legal_ending(Name)                       % but not *Sá*
    ;   lower(Word, Lower), known(closing_abbreviation(Lower))
    ),
    !.

other_number(Written, Other) :-
    bare_word(Written, Before, Word, After),
    adjective_reading(Word, Lemma, Gender, Number),
    (   Number \== form(plur)
    ->  inflect(Word, adj, [number(plur)], Form)
    ;   Gender = only(fem, form)
    ->  inflect(Lemma, adj, [gender(fem)], Form)
    ;   Form = Lemma
    ),
    atomic_list_concat([Before, Form, After], Other).

%!  next_state(+Traits-State, -Step) is det.
%   Step is [Role, State, Expected], as in modifier_role/4. An adjective that shows more than its
%   head does belongs to the opening: *dentista aposentada*, *tênis brancos*.
next_state([]-fixed, [fixed, text(fixed), fixed]) :-
    !.
next_state(Traits-noun(Head, State0), Step) :-
    Traits \== whole,
    (   State0 = state(_, _, describes-_)                       % An *e* may join two nouns.
    ->  memberchk(describes, Traits), \+ memberchk(determiner, Traits)
    ;   true
    ),
    !,
    modifier_role(Traits, Role, State0, State),
    (   Role == agreeing, \+ ( once(shown(Traits, Shown)), confirms(Shown, Head) )
    ->  Step = longer
    ;   expected(State, Expected),
        Step = [Role, text(noun(Head, State)), Expected]
    ).
next_state(_, whole).

shown(Traits, Shown) :- memberchk(adjective(_, Shown, _), Traits).
shown(Traits, unknown-unknown) :- memberchk(person, Traits).

confirms(Gender-Number, HeadGender-HeadNumber) :-
    memberchk(Gender, [any, HeadGender]),
    memberchk(Number, [any, HeadNumber]).

% A user's rules or dictionaries could know phrases that no fact lists.
lists_all_phrases :-
    \+ setting(dictionary(_)),
    realiser(Module),
    \+ ( listing(Fact, _), current_predicate(_, Module:Fact),
         clause(Module:Fact, Body), Body \== true ).

listed_partner(First, Partner) :-
    listing(Fact, Phrase),
    any_fact(Fact),
    split_string(Phrase, " -", "", [_, _|_]),
    key_words(Phrase, [First|Keys]),
    last(Keys, Last),
    partner_key(Last, Partner).

listing(Fact, Phrase) :-
    member(Fact, [ noun(Phrase, _), feminine(Phrase, _), plural(Phrase, _), plural(_, Phrase),
                   invariable(Phrase), plural_only(Phrase), loanword(Phrase), acronym(Phrase, _),
                   proper_name(Phrase, _), organisation(Phrase, _), place(Phrase, _, _, _) ]).

% Its start is the same in the singular and the plural.
partner_key(Word, Key) :-
    ( sub_atom(Word, 0, 3, _, Start) -> Key = Start ; Key = Word ).
